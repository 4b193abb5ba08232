from types import SimpleNamespace

import pytest

from app.web.context.addresses import reach, site_url

LAN = "http://192.168.1.20:8000"


@pytest.mark.parametrize(
    ("asked_at", "lan_address", "public_url", "invitation", "who"),
    [
        ("http://localhost:8000/", None, None, "http://localhost:8000", "machine"),
        ("http://localhost:8000/", LAN, None, LAN, "network"),
        ("http://[::1]:8000/", LAN, None, LAN, "network"),
        ("http://den.local:8000/", LAN, None, "http://den.local:8000", "network"),
        ("http://localhost:8000/", LAN, "https://example.com", "https://example.com", "public"),
    ],
)
def test_an_invitation_carries_the_best_address_and_says_who_can_open_it(
    asked_at, lan_address, public_url, invitation, who
):
    app = SimpleNamespace(settings=SimpleNamespace(public_url=public_url), lan_address=lan_address)
    assert site_url(SimpleNamespace(base_url=asked_at), app) == invitation
    assert reach(invitation) == who
