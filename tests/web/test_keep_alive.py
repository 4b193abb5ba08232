"""Engine.IO's heartbeat, which the server keeps in the library's place."""

import asyncio
import json
from unittest.mock import Mock

import pytest
from websockets.asyncio.client import connect

from app.web.sockets.keep_alive import KeepAlive
from tests.support.client import WAIT_S
from tests.support.fake_room import FakeClock
from tests.support.raw import enter, is_answered


@pytest.fixture
def kept(monkeypatch):
    """A heartbeat on a clock that the test turns, and its socket."""
    clock, wire = FakeClock(), Mock()
    clock.call_later = lambda seconds, action: clock.call_at(clock.now() + seconds * 1000, action)
    with monkeypatch.context() as briefly:
        briefly.setattr(asyncio, "get_running_loop", lambda: clock)
        return KeepAlive(wire), clock, wire


def test_each_pong_in_time_brings_one_ping_ten_seconds_later(kept):
    keep_alive, clock, wire = kept
    for pings in range(3):
        clock.advance(9999)
        assert wire.write.call_count == pings
        clock.advance(8000)
        assert wire.write.call_count == pings + 1
        keep_alive.hear_pong()
        keep_alive.hear_pong()
    wire.hang_up.assert_not_called()


def test_a_pong_that_nobody_asked_for_buys_no_time(kept):
    keep_alive, clock, wire = kept
    clock.advance(9000)
    keep_alive.hear_pong()
    clock.advance(9000)
    wire.hang_up.assert_called_once()


@pytest.mark.parametrize("after_ms", [5000, 12_000])
def test_nothing_follows_a_stop_not_even_after_a_late_pong(kept, after_ms):
    keep_alive, clock, wire = kept
    clock.advance(after_ms)
    keep_alive.stop()
    wire.reset_mock()
    keep_alive.hear_pong()
    clock.advance(60_000)
    assert not wire.mock_calls


async def test_a_client_is_told_the_pace_and_stays_for_as_long_as_it_answers(server, party):
    (ana,) = await party.lobby("Ana")
    address = f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket"
    async with connect(address, ping_interval=None) as line, asyncio.timeout(WAIT_S):
        greeting = json.loads((await line.recv()).removeprefix("0"))
        assert (greeting["pingInterval"], greeting["pingTimeout"]) == (10_000, 8000)
        await enter(line, room=ana.code, watch=True)
        for _ in range(2):  # the second comes after a silent socket would have been dropped
            while await line.recv() != "2":
                pass
            await line.send("3")
        assert await is_answered(line, '42["sync"]')
