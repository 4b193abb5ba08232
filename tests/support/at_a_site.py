"""Fixtures for a folder whose conftest.py has a `site`: a running server."""

import pytest

from tests.support.archive import archive_at
from tests.support.client import party_at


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
