import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.people.device import DeviceKind, kind_of_device
from app.people.recovery_key import KEY_BITS, key_from, read_key
from app.settings import Settings

BITS = st.integers(0, 2**KEY_BITS - 1)


@given(BITS, st.integers(0, KEY_BITS - 1))
def test_every_bit_is_in_the_key(bits, flipped):
    assert key_from(bits) != key_from(bits ^ 1 << flipped)


@given(BITS, st.sampled_from(["", " ", "–", "\n", " - ", "\u200b"]))
def test_a_key_is_read_however_it_was_copied(bits, between):
    key = key_from(bits)
    by_hand = key.lower().translate(str.maketrans("01v", "olu")).replace("-", between)
    assert read_key(key) == read_key(f" {by_hand}.") == key


def test_another_keyboards_letters_are_taken_for_those_that_they_look_like():
    assert read_key("АВСЕ-НКМО-РТХУ-Ｉ２３４") == "ABCE-HKM0-PTXY-1234"


@pytest.mark.parametrize("typed", ["", "ACDEFG", "A" * 15, "A" * 17, "Ж" * 16, "\x00" * 16])
def test_what_cannot_be_a_key_is_none(typed):
    assert read_key(typed) is None


@pytest.mark.parametrize(
    ("agent", "kind"),
    [
        ("(iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Safari/604.1", "Safari iPhone"),
        ("(iPad; CPU OS 17_5 like Mac OS X) CriOS/126.0 Safari/604.1", "Chrome iPad"),
        ("(Linux; Android 14; wv) Chrome/126.0 Safari/537.36 [FBAV/470.0;]", "Facebook Android"),
        ("(Windows NT 10.0; Win64; x64) Chrome/126.0 Safari/537.36 Edg/126.0", "Edge Windows"),
        ("python-httpx/0.28", ""),
    ],
)
def test_a_device_is_named_by_its_browser_and_system(agent, kind):
    assert kind_of_device(agent) == DeviceKind(*kind.split())


@pytest.mark.parametrize(
    ("public_url", "host"),
    [
        ("https://Cards.example:8443/cards", "cards.example"),
        ("http://localhost:8000", "localhost"),
        ("http://cards.example", None),
        ("https://192.168.1.20", None),
        ("https://[::1]", None),
        (None, None),
    ],
)
def test_passkeys_need_a_lasting_https_name(public_url, host):
    assert Settings(public_url=public_url).passkey_host == host
