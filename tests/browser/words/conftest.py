import os

import pytest
import pytest_asyncio

from tests.support import pseudo_reader
from tests.support.client import party_at
from tests.support.pseudo_reader import Reader


@pytest_asyncio.fixture(loop_scope="session")
async def party(stacked):
    async with party_at(stacked.url) as clients:
        yield clients


@pytest.fixture(params=os.environ.get("WALK_IN", "en-XA de").split())
def walked(request, monkeypatch):
    """The pseudo-language, and then German, whose words are the longest."""
    monkeypatch.setattr(pseudo_reader, "walked", request.param)
    return request.param


@pytest_asyncio.fixture(loop_scope="session")
async def new_reader(walked, stacked, new_page):
    """`await new_reader("Аня")`: a device set to the walked language, or one that is `client`.

    Text from outside the catalog, at any moment, fails the test. So does text that is cut off.
    """
    leaks = {}

    async def new_reader(name=None, client=None, **options):
        page = await new_page(stacked.url, name, reduced_motion="reduce", **options)
        if client:
            cookie = {"name": "blitz_token", "value": client.token, "url": stacked.url}
            await page.context.add_cookies([cookie])
        return await Reader(page, leaks).watch(stacked.url)

    yield new_reader
    assert not leaks, "\n".join(f"{text!r} in {where}" for text, where in leaks.items())
