"""A node that stops in the middle of a transaction."""

import asyncio

import pytest
from sqlalchemy import text

from app.store.db.database import Database, DatabaseAway
from tests.hosting.nodes import SHORT_LEASE_S
from tests.support.client import WAIT_S


async def see_it_lose_its_locks_before_its_lease(url):
    frozen, other = Database(url, SHORT_LEASE_S), Database(url)
    lock = text("SELECT pg_advisory_xact_lock(1)")

    async def freeze_holding_a_lock():
        async with frozen.begin() as asleep:
            await asleep.execute(lock)
            limit = "SELECT setting::int FROM pg_settings WHERE name LIKE 'idle_in_transaction%'"
            assert 0 < await asleep.scalar(text(limit)) < SHORT_LEASE_S * 1000
            async with asyncio.timeout(WAIT_S), other.begin() as taking_over:
                await taking_over.execute(lock)
            await asleep.execute(lock)

    with pytest.raises(DatabaseAway):
        await freeze_holding_a_lock()
    async with frozen.begin() as awake:
        await awake.execute(lock)
    await frozen.close()
    await other.close()
