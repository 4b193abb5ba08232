"""A node's background work: the heartbeat, the journal, the lag watch and clearing away."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

from app.rooms.collector import collect_when_grown
from app.rooms.lease import BEAT_S
from app.rooms.node import Node
from app.store import directory, players
from app.store.database import Database, DatabaseAway
from app.store.models import utc_now

log = logging.getLogger(__name__)

UNPLAYED_ROOM = timedelta(days=1)
UNPLAYED_PLAYER = timedelta(days=30)
_CLEAR_EVERY_S = 3600
# Renames are stamped by other nodes' clocks, and before their transactions commit.
_RENAME_OVERLAP = timedelta(seconds=15)


class Superseded(Exception):
    """A newer process has this node's socket path."""


class Upkeep:
    def __init__(self, node: Node, database: Database) -> None:
        self._node = node
        self._database = database
        self._renames_read_at = utc_now()
        self._renames_seen: dict[str, str | None] = {}
        self.failure: BaseException | None = None

    @asynccontextmanager
    async def running(self, on_failure: Callable[[], None]) -> AsyncIterator[None]:
        """None of this work ends by itself, so if any does, the process must."""

        def ended(task: asyncio.Task[None]) -> None:
            if not task.cancelled() and not self._node.stopping:
                self.failure = task.exception()
                on_failure()

        async with self._database.begin() as connection:
            await directory.register_node(connection, self._node.name)
        jobs = (
            self._keep_lease(),
            self._node.scribe.run(),
            self._node.lag.run(),
            self._clear(),
            collect_when_grown(),
        )
        tasks = [asyncio.create_task(job) for job in jobs]
        for task in tasks:
            task.add_done_callback(ended)
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _keep_lease(self) -> None:
        node = self._node
        while True:
            await asyncio.sleep(BEAT_S)
            node.forget_closed()
            was_failing = node.lease.failing
            try:
                await self._beat()
            except DatabaseAway as away:
                node.lease.failed()
                if not was_failing:
                    log.warning("database away; play goes on", extra={"cause": str(away)})
            else:
                if was_failing:
                    log.info("database back")

    async def _beat(self) -> None:
        node = self._node
        asked_at, now = time.monotonic(), utc_now()
        async with self._database.begin() as connection:
            if not await directory.renew_lease(connection, node.name):
                raise Superseded
            renames = await players.renamed_since(
                connection, self._renames_read_at - _RENAME_OVERLAP
            )
        node.rename(dict(renames.items() - self._renames_seen.items()))
        self._renames_read_at, self._renames_seen = now, renames
        if node.lease.renewed(asked_at, time.monotonic()):
            await self._let_go_of_lost_rooms()

    async def _let_go_of_lost_rooms(self) -> None:
        rooms = list(self._node.rooms.values())
        async with self._database.begin() as connection:
            epochs = await directory.epochs_of(connection, [room.code for room in rooms])
        for room in rooms:
            if epochs.get(room.code) != room.epoch:
                self._node.let_go(room)

    async def _clear(self) -> None:
        while True:
            with suppress(DatabaseAway):
                async with self._database.begin() as connection:
                    await directory.clear_unplayed_rooms(connection, utc_now() - UNPLAYED_ROOM)
                    await players.clear_unplayed_players(connection, utc_now() - UNPLAYED_PLAYER)
            await asyncio.sleep(_CLEAR_EVERY_S)
