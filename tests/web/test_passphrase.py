from urllib.parse import quote

import pytest

from app.settings import CannotStart, read_settings
from app.web.http.throttle import WRONG_PASSPHRASES_A_MINUTE
from app.web.routes.passphrase import COOKIE, HEADER
from tests.support.client import party_at
from tests.support.pad import Pad
from tests.support.raw import http_from
from tests.support.server import Server

PASSPHRASE = "Oma’s Käse 秘密"


@pytest.fixture(scope="module")
def private(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('private') / 'blitz.sqlite3'}"
    contact = "<b>Ana</b>, ana@example.com"
    with Server(url, BLITZ_PASSPHRASE=PASSPHRASE, BLITZ_CONTACT=contact) as server:
        yield server
        assert "Oma" not in server.log


async def test_only_starting_needs_it_and_a_guest_never_does(private):
    async with party_at(private.url) as party:
        ana, guest = await party.player("Ana"), await party.player("Ben")
        for header, is_right in [
            (None, False),
            (b"Omas K\xe4se", False),
            (quote(PASSPHRASE), True),
            ("OMA'S  kase秘密.".encode(), True),
        ]:
            headers = {HEADER: header} if header else {}
            rooms = [("/api/rooms", {}, 201), ("/api/play-now", {}, 201)]
            for path, body, status in [*rooms, (*Pad.starting(None, "Oma"), 200)]:
                made = await ana.http.post(path, json=body, headers=headers)
                assert made.status_code == (status if is_right else 403)

        given = await ana.http.post("/api/passphrase", json={"passphrase": " omas käse 秘密 "})
        assert "HttpOnly" in given.headers["set-cookie"]
        await guest.join(await ana.create_room())
        assert guest.seat == 0
        assert (await guest.http.post("/api/rooms")).status_code == 403


async def test_guesses_are_throttled_however_they_are_sent(private):
    async with http_from("127.0.0.7", private) as http, http_from("127.0.0.8", private) as other:
        await http.post("/api/players", json={"name": "Mal"})
        token = http.cookies["blitz_token"]
        guesses = [
            lambda: http.post("/api/passphrase", json={"passphrase": "no"}),
            lambda: http.post("/api/rooms", headers={HEADER: "no"}),
            lambda: http.post("/api/rooms", headers={"Cookie": f"blitz_token={token}; {COOKIE}=0"}),
        ]
        for number in range(WRONG_PASSPHRASES_A_MINUTE):
            assert (await guesses[number % 3]()).status_code == 403
        right = {"passphrase": PASSPHRASE}
        assert (await http.post("/api/passphrase", json=right)).status_code == 429
        assert (await other.post("/api/passphrase", json=right)).status_code == 204


async def test_unset_it_changes_nothing(party):
    ana = await party.player("Ana")
    assert "passphrase" not in (await ana.http.get("/")).text.lower()
    assert (await ana.http.post("/api/rooms", headers={HEADER: "any"})).status_code == 201


def test_one_that_anything_would_match_is_refused(monkeypatch):
    monkeypatch.setenv("BLITZ_PASSPHRASE", " ?! ")
    with pytest.raises(CannotStart, match="BLITZ_PASSPHRASE"):
        read_settings()


async def test_the_privacy_page_shows_the_contact_as_text(private, party):
    page = (await party.stranger(url=private.url).http.get("/privacy")).text
    assert '&lt;b&gt;Ana&lt;/b&gt;, <a href="mailto:ana@example.com">' in page
    assert "after 30 days" in page
    assert "left no contact" in (await party.stranger().http.get("/privacy")).text
