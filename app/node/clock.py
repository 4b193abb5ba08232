"""A room's clock, on this process's event loop."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterable
from functools import lru_cache
from typing import TypeVar

from app.node.pulse import TURN_MS, Pulse
from app.rooms.clock import Arrival, Timer

ItemT = TypeVar("ItemT")


def now_ms() -> float:
    """Not `time.monotonic`, which on Windows ticks only every 15.6 ms before Python 3.13."""
    return time.perf_counter() * 1000


async def in_turns(items: Iterable[ItemT]) -> AsyncIterator[ItemT]:
    """For long work, during which the event loop must still read its sockets."""
    began = now_ms()
    for item in items:
        if now_ms() - began > TURN_MS:
            await asyncio.sleep(0)
            began = now_ms()
        yield item


@lru_cache(maxsize=1)
def pulse_of(loop: asyncio.AbstractEventLoop) -> Pulse:
    return Pulse(now_ms, loop.call_later)


class LoopClock:
    def __init__(self, start: float) -> None:
        self._loop = asyncio.get_running_loop()
        self._pulse = pulse_of(self._loop)
        self._zero = now_ms() - start
        self.on_next_beat = self._pulse.on_next_beat
        self.keeps_up = self._pulse.keeps_up

    def now(self) -> float:
        return now_ms() - self._zero

    def heard_until(self) -> float:
        return self._pulse.heard_until(now_ms()) - self._zero

    def arrival(self) -> Arrival:
        now = now_ms()
        return Arrival(self._pulse.heard_until(now) - self._zero, now - self._zero)

    def watch_for_stalls(self, until: float) -> None:
        self._pulse.keep_beating(until + self._zero)

    def call_at(self, when: float, action: Callable[[], None]) -> Timer:
        if when + self._zero <= self._pulse.beats_until:
            return self._pulse.call_at(when + self._zero, action)
        # uvloop rounds to whole milliseconds, and may round down.
        return self._loop.call_later((when - self.now() + 1) / 1000, action)
