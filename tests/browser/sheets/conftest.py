import pytest
import pytest_asyncio

from tests.support.archive import archive_at


@pytest_asyncio.fixture(loop_scope="session")
async def archive(server):
    async with archive_at(server.database_url) as opened:
        yield opened


@pytest.fixture
def device_of(server, new_page):
    """`await device_of(client)`: a browser that is that player."""

    async def device_of(client, **options):
        page = await new_page(server.url, **options)
        cookie = {"name": "blitz_token", "value": client.token, "url": server.url}
        await page.context.add_cookies([cookie])
        return page

    return device_of
