"""A loopback TCP proxy that behaves like a long line: every byte arrives, in order, but late."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random

LOOPBACK = "127.0.0.1"


@asynccontextmanager
async def slow_line(
    server_port: int, round_trip_ms: float, jitter_ms: float, rng: Random
) -> AsyncIterator[int]:
    """Yields a port that leads to the server's. Each way takes half the trip, ± the jitter."""
    loop = asyncio.get_running_loop()
    connections: list[asyncio.Task[None]] = []

    async def carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        under_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def take() -> None:
            with suppress(ConnectionError):
                while data := await reader.read(65536):
                    delay_ms = round_trip_ms / 2 + rng.uniform(-jitter_ms, jitter_ms)
                    under_way.put_nowait((loop.time() + delay_ms / 1000, data))
            under_way.put_nowait((0, b""))

        taking = asyncio.create_task(take())
        try:
            while True:
                due, data = await under_way.get()
                await asyncio.sleep(due - loop.time())
                if not data or writer.is_closing():
                    return
                writer.write(data)
        finally:
            taking.cancel()
            writer.close()

    async def join(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            far_reader, far_writer = await asyncio.open_connection(LOOPBACK, server_port)
            await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))
        except ConnectionError:
            pass  # the client sees what it would without us: a closed connection
        finally:
            writer.close()

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        connections.append(asyncio.create_task(join(reader, writer)))

    listener = await asyncio.start_server(accept, LOOPBACK, 0)
    try:
        yield listener.sockets[0].getsockname()[1]
    finally:
        listener.close()
        for connection in connections:
            connection.cancel()
        await asyncio.gather(*connections, return_exceptions=True)
