"""A node that stops in the middle of a transaction."""

import asyncio

import pytest
from sqlalchemy import text

from app.store.db.database import Database, DatabaseAway
from app.store.rooms.directory import LEASE_S


async def see_it_lose_its_locks_before_its_lease(url):
    frozen, other = Database(url), Database(url)
    lock = text("SELECT pg_advisory_xact_lock(1)")

    async def freeze_holding_a_lock():
        async with frozen.begin() as asleep:
            await asleep.execute(lock)
            async with asyncio.timeout(LEASE_S - 1), other.begin() as taking_over:
                await taking_over.execute(lock)
            await asleep.execute(lock)

    with pytest.raises(DatabaseAway):
        await freeze_holding_a_lock()
    async with frozen.begin() as awake:
        await awake.execute(lock)
    await frozen.close()
    await other.close()
