"""Clients that no library holds to the protocol, and a server's own figures."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager, suppress

import httpx
from prometheus_client.parser import text_string_to_metric_families
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.support.client import WAIT_S
from tests.support.needs import missing


@asynccontextmanager
async def raw_socket(server, *, source="127.0.0.1", host=None, narrow=False, **options):
    """A WebSocket past Engine.IO's greeting. A `narrow` one has small buffers, as a phone's has."""
    tcp = socket.socket()
    tcp.bind((source, 0))
    if narrow:
        tcp.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        tcp.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1000)
    tcp.connect(("127.0.0.1", server.port))
    address = (
        f"ws://{host or server.url.removeprefix('http://')}/socket.io/?EIO=4&transport=websocket"
    )
    line = await connect(address, sock=tcp, ping_interval=None, max_queue=None, **options)
    try:
        assert (await line.recv()).startswith("0")
        yield line
    finally:
        line.transport.abort()


async def next_packet(line, prefix):
    """The rest of the next packet that starts this way."""
    async with asyncio.timeout(WAIT_S):
        while not (text := await line.recv()).startswith(prefix):
            if text == "2":
                await line.send("3")
    return text.removeprefix(prefix)


async def enter(line, **auth):
    """Joins a room, and returns the first state."""
    await line.send("40" + json.dumps(auth))
    return json.loads((await next_packet(line, '42["state",'))[:-1])


async def is_answered(line, packet):
    """Whether the connection still works after this packet."""
    with suppress(ConnectionClosed):
        await line.send(packet)
        await line.send('42777["alive"]')
        await next_packet(line, "43777")
        return True
    return False


async def until_dropped(line, within=WAIT_S):
    await asyncio.wait_for(line.wait_closed(), within)


async def eventually(ask, within=WAIT_S):
    """Polls for what no message announces."""
    async with asyncio.timeout(within):
        while not (answer := await ask()):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    return answer


def http_from(address, server, **options):
    """A client at another loopback address."""
    with socket.socket() as trial:
        try:
            trial.bind((address, 0))
        except OSError:
            missing(f"the loopback address {address}")
    transport = httpx.AsyncHTTPTransport(local_address=address, verify=False)
    return httpx.AsyncClient(base_url=server.url, transport=transport, timeout=WAIT_S, **options)


async def metrics_of(server):
    async with http_from("127.0.0.1", server) as http:
        families = text_string_to_metric_families((await http.get("/metrics")).text)
    return {s.name: s.value for family in families for s in family.samples if not s.labels}
