"""When Python looks for garbage. A search stops every room for as long as it takes.

Searching only what is new takes a few milliseconds, so that is done often. Searching everything
takes hundreds, so it waits until nobody is playing. It has little to find: whatever lives long,
such as a round, a room or a connection, is left with no reference cycle when it ends.
"""

import asyncio
import gc
import logging
import sys
import time

from sqlalchemy import QueuePool

from app.node.clock import now_ms, pulse_of
from app.node.node import Node
from app.store.db.database import Database

log = logging.getLogger(__name__)

# What is new grows with the rooms, so the more there are, the more often it is searched.
_ROOM_SECONDS, _SOONEST_S, _LATEST_S = 25, 0.08, 0.5
_CALM_TRIES, _CALM_RETRY_S = 5, 0.01
_SEARCHES_A_CHECK = 50
_REST_S = 300
_BLOCKS_EACH = 1000  # generous, for a room or a connection
_NEVER = 2**31 - 1


class Growth:
    """Of memory, in Python's blocks, since a full search. `load` is rooms and connections."""

    def __init__(self, blocks: int, load: int, now_s: float) -> None:
        self._blocks, self._load, self._at_s = blocks, load, now_s

    def calls_for_search(self, blocks: int, load: int, now_s: float, in_play: bool) -> bool:
        explained = self._blocks + _BLOCKS_EACH * max(0, load - self._load)
        if blocks >= 2 * explained:
            return True
        return not in_play and blocks >= 1.1 * self._blocks and now_s - self._at_s >= _REST_S


async def collect_garbage(node: Node, database: Database) -> None:
    gc.freeze()  # all that was imported is here to stay
    # Python counts objects made less objects freed, so by itself it lets the new ones pile up.
    gc.set_threshold(2000, 2, _NEVER)
    gc.enable()
    pulse, growth = pulse_of(asyncio.get_running_loop()), Growth(*_measure(node))
    while True:
        for _ in range(_SEARCHES_A_CHECK):
            wait_s = _ROOM_SECONDS / max(1, len(node.rooms))
            await asyncio.sleep(min(max(_SOONEST_S, wait_s), _LATEST_S))
            await _between_queries(database)
            gc.collect(1)
        if growth.calls_for_search(*_measure(node), in_play=now_ms() < pulse.beats_until):
            began, found = now_ms(), gc.collect()
            log.info("all memory searched", extra={"garbage": found, "ms": round(now_ms() - began)})
            growth = Growth(*_measure(node))


async def _between_queries(database: Database) -> None:
    """A statement is full of cycles, and one that is in use during a search counts as old."""
    pool = database.engine.pool
    for _ in range(_CALM_TRIES):
        if not isinstance(pool, QueuePool) or not pool.checkedout():
            return
        await asyncio.sleep(_CALM_RETRY_S)


def _measure(node: Node) -> tuple[int, int, float]:
    load = sum(1 + room.connections for room in node.rooms.values())
    return sys.getallocatedblocks(), load, time.monotonic()
