import asyncio
from random import Random

from bench.slow_line import LOOPBACK, slow_line


async def test_a_slow_line_delivers_everything_in_order_and_never_early():
    async def echo(reader, writer):
        while data := await reader.read(1024):
            writer.write(data)
        writer.close()

    clock = asyncio.get_running_loop().time
    async with await asyncio.start_server(echo, LOOPBACK, 0) as server:
        port = server.sockets[0].getsockname()[1]
        async with slow_line(port, round_trip_ms=200, jitter_ms=40, rng=Random(1)) as slow_port:
            reader, writer = await asyncio.open_connection(LOOPBACK, slow_port)
            for byte in range(30):
                await asyncio.sleep(0.002)  # so that each byte draws its own jitter
                writer.write(bytes([byte]))
                last_sent = clock()
            assert await reader.readexactly(30) == bytes(range(30))
            assert clock() - last_sent >= 0.12
            writer.close()
