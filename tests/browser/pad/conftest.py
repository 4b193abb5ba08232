from contextlib import suppress
from urllib.parse import urlsplit

import pytest_asyncio

from tests.support.bad_line import BadLine


class CabinLine(BadLine):
    """It is "up", "down", or "deaf": requests arrive, and their answers do not."""

    state = "up"
    answers_lost = 0

    async def become(self, state):
        self.state = state
        if state == "down":
            await self.cut()

    def _accept(self, reader, writer):
        if self.state == "down":
            writer.close()
        else:
            super()._accept(reader, writer)

    async def _take(self, reader, under_way):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if self.state == "deaf" and data.startswith(b"HTTP/"):
                    self.answers_lost += 1
                    break
                under_way.put_nowait((0, data))
        under_way.put_nowait((0, b""))


@pytest_asyncio.fixture(loop_scope="session")
async def line(server):
    async with CabinLine(urlsplit(server.url).port) as opened:
        yield opened
