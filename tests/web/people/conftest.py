"""Every test here runs on both databases, at a site whose address allows passkeys."""

import pytest

from tests.support.at_a_site import ana, archive, ben, party  # noqa: F401
from tests.support.server import Server


@pytest.fixture(scope="session")
def origin():
    return "https://cards.example"  # only ever written, in links and in what a passkey signs


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def site(request, tmp_path_factory, origin):
    if request.param == "sqlite":
        url = f"sqlite:///{tmp_path_factory.mktemp('people') / 'blitz.sqlite3'}"
    else:
        url = request.getfixturevalue("cluster").new_database()
    settings = {"BLITZ_CREATE_PER_MINUTE": 100_000, "BLITZ_LOG_LEVEL": "debug"}
    with Server(url, BLITZ_PUBLIC_URL=origin, **settings) as running:
        yield running
        assert "Traceback" not in running.log
