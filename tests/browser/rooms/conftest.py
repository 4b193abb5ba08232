import pytest_asyncio

from tests.support.client import party_at


@pytest_asyncio.fixture(loop_scope="session")
async def party(stacked):
    async with party_at(stacked.url) as clients:
        yield clients
