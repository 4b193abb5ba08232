"""What hands cost a server: the same games, with each play dragged in sight of the others."""

import asyncio
from dataclasses import dataclass
from functools import partial
from random import Random

import aiohttp
import msgspec

from bench.load.line import Target
from bench.load.readings import Reading
from bench.load.rig import Rig
from bench.load.tables import SEATS, GameTable, now_ms
from tests.support.greedy import choose

# As the page does, in static/src/games/blitz/gloves/.
_LOOK_MS = 100
_AT_FIRST, _THEN = 16, 8


@dataclass
class Count:
    reaches: int = 0
    heard: int = 0  # `hands` messages, at all connections
    rests: int = 0


class HandTable(GameTable):
    """A player whose next move is a play carries that card from the end of their last move."""

    def __init__(self, target: Target, rng: Random, count: Count) -> None:
        super().__init__(target, rng)
        self._count = count
        self._heard = [0] * SEATS
        self._rest_until = 0.0

    async def open(self, http: aiohttp.ClientSession) -> None:
        await super().open(http)
        for line in self._lines:
            line.emit("see_hands", {"more": _AT_FIRST})

    def _plan(self, seat: int, due: float) -> None:
        super()._plan(seat, due)
        loop, left_ms = asyncio.get_running_loop(), round(due - now_ms())
        for ms in range(_LOOK_MS, left_ms, _LOOK_MS):
            loop.call_later(ms / 1000, self._reach, seat, 100 * ms // left_ms)

    def _reach(self, seat: int, way: int) -> None:
        state = self._state
        if state["phase"] == "playing" and now_ms() > self._rest_until:
            move = choose(state["table"], seat, state["rules"])
            if move.pop("do") == "play":
                self._count.reaches += 1
                self._lines[seat].emit("reach", {**move, "way": way})

    def _hear(self, seat: int, packet: bytes) -> None:
        if not packet.startswith(b'["hands"'):
            super()._hear(seat, packet)
            return
        self._count.heard += 1
        self._heard[seat] += 1
        if self._heard[seat] % _THEN == 0:
            self._lines[seat].emit("see_hands", {"more": _THEN})
        if seat == 0 and b"rest_ms" in packet:
            self._count.rests += 1
            self._rest_until = now_ms() + msgspec.json.decode(packet)[1]["rest_ms"]


async def _measure(rig: Rig, count: Count, seconds: float, warm_up: float) -> list[Reading]:
    await asyncio.sleep(warm_up)
    count.reaches = count.heard = count.rests = 0
    readings = await rig.measure(seconds, warm_up=0)
    print(*readings, sep="\n")
    moves = readings[0].meter.moves
    print(
        f"A move: {count.reaches / moves:.2f} reaches in, {count.heard / moves:.2f} messages out."
        f" {count.rests} rests"
    )
    return readings


async def hands(rig: Rig, scale: float) -> None:
    """Two servers at the same moment on one core, so that drift cancels."""
    reaching, plain, count = rig.product()[0], rig.product()[0], Count()
    reaching.name, plain.name = "With hands", "Without"
    for _ in range(4):  # in turns, so that their rounds end equally often
        await rig.open_rooms(reaching, 10, partial(HandTable, count=count))
        await rig.open_rooms(plain, 10)
    for warm_up in (10 * scale, 0, 0):
        here, there = await _measure(rig, count, 30 * scale, warm_up)
        extra_us = here.cpu_us - there.cpu_us
        print(
            f"Hands add {extra_us:.0f} µs a move, or {extra_us / there.cpu_us:.0%}:"
            f" {extra_us * here.meter.moves / max(1, count.reaches):.0f} µs a reach"
        )


async def hands_when_busy(rig: Rig, scale: float) -> None:
    """Rooms are added until hands have to give way to moves."""
    ours, count = rig.product()[0], Count()
    for rooms in (100, 200, 250):
        await rig.open_rooms(ours, rooms - len(ours.tables), partial(HandTable, count=count))
        await _measure(rig, count, 25 * scale, warm_up=5)
