import pytest

from tests.support.client import party_at


@pytest.fixture
async def party(stacked):
    async with party_at(stacked.url) as clients:
        yield clients
