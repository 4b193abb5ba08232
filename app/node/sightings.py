"""Noting when each device was last seen, without making its request wait, or fail, for a write."""

import asyncio
from contextlib import suppress

from app.people.device import DeviceKind
from app.store.db.database import Database, DatabaseAway
from app.store.people import devices

_AT_ONCE = 2  # so that a crowd which comes back together leaves the pool to the game


class Sightings:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._writing: dict[str, asyncio.Task[None]] = {}
        self._turns = asyncio.Semaphore(_AT_ONCE)

    def note(self, token_hash: str, kind: DeviceKind) -> None:
        if token_hash not in self._writing:
            task = self._writing[token_hash] = asyncio.create_task(self._write(token_hash, kind))
            task.add_done_callback(lambda _: self._writing.pop(token_hash))

    def stop(self) -> None:
        for task in self._writing.values():
            task.cancel()

    async def _write(self, token_hash: str, kind: DeviceKind) -> None:
        with suppress(DatabaseAway):  # the device's next request tries again
            async with self._turns, self._database.begin() as connection:
                await devices.note_seen(connection, token_hash, kind)
