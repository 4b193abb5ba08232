"""A loopback TCP proxy that a test can make go silent, as a phone's network does."""

import asyncio
from contextlib import closing, suppress

LOOPBACK = "127.0.0.1"


class BadLine:
    """`url` leads to the server. While silent it holds every byte, and tells neither end."""

    def __init__(self, server_port):
        self._server_port = server_port
        self._carrying = asyncio.Event()
        self._carrying.set()
        self._connections = set()

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._accept, LOOPBACK, 0)
        self.url = f"http://{LOOPBACK}:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        await self.cut()

    def silence(self):
        self._carrying.clear()

    def restore(self):
        """What was held is delivered, however late: that is what TCP does."""
        self._carrying.set()

    async def cut(self):
        """Closes every connection there is."""
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)

    def _accept(self, reader, writer):
        self._connections.add(asyncio.create_task(self._join(reader, writer)))

    async def _join(self, reader, writer):
        with suppress(ConnectionError), closing(writer):
            far_reader, far_writer = await asyncio.open_connection(LOOPBACK, self._server_port)
            with closing(far_writer):
                await asyncio.gather(
                    self._carry(reader, far_writer), self._carry(far_reader, writer)
                )

    async def _carry(self, reader, writer):
        while data := await reader.read(65536):
            await self._carrying.wait()
            writer.write(data)
        await self._carrying.wait()
        writer.close()
