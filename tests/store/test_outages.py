"""What counts as the database being away."""

import pytest
from sqlalchemy import select

from app.store.db.database import Database, DatabaseAway
from tests.support.needs import need
from tests.support.postgres import Cluster


async def test_failing_to_replace_a_closed_connection_is_an_outage():
    need("initdb")
    with Cluster() as cluster:
        database = Database(cluster.new_database())
        async with database.begin() as connection:
            await connection.execute(select(1))
        cluster.stop()
        for _ in range(2):  # with the closed connection in the pool, and then with none
            with pytest.raises(DatabaseAway):
                async with database.begin() as connection:
                    await connection.execute(select(1))
        await database.close()
