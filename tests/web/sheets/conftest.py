"""Every test here runs on both databases, each behind one server."""

import pytest

from tests.support.archive import archive_at
from tests.support.client import party_at
from tests.support.server import Server


@pytest.fixture(scope="session")
def postgres_server(cluster):
    with Server(cluster.new_database(), BLITZ_CREATE_PER_MINUTE=100_000) as running:
        yield running
        assert "Traceback" not in running.log


@pytest.fixture(params=["server", "postgres_server"], ids=["sqlite", "postgres"])
def site(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
async def party(site):
    async with party_at(site.url) as clients:
        yield clients


@pytest.fixture
async def archive(site):
    async with archive_at(site.database_url) as opened:
        yield opened


@pytest.fixture
async def ana(party):
    return await party.player("Ana")


@pytest.fixture
async def ben(party):
    return await party.player("Ben")
