"""A running server whose database a test can also reach, to give it a past."""

from contextlib import asynccontextmanager

from sqlalchemy import select

from app.store.db.database import Database
from app.store.db.models import Base, JournalRow
from app.store.games.saving import save_game
from tests.support.past_games import past_game


class Archive:
    def __init__(self, database):
        self.database = database

    async def save(self, head, rounds):
        async with self.database.begin() as connection:
            await save_game(connection, head, rounds)

    async def game(self, players, **how):
        """Stores a `past_game`, and returns its head and rounds."""
        head, rounds = past_game(players, **how)
        await self.save(head, rounds)
        return head, rounds

    async def has_journalled(self, **fields):
        """Whether a move with these fields would outlive a crash."""
        async with self.database.begin() as connection:
            batches = await connection.scalars(select(JournalRow.moves))
        return any(fields.items() <= move.items() for batch in batches for move in batch)

    async def everything(self):
        """Every row of every table, as text."""
        async with self.database.begin() as connection:
            tables = Base.metadata.tables.values()
            return repr([(await connection.execute(select(table))).all() for table in tables])


@asynccontextmanager
async def archive_at(database_url):
    database = Database(database_url)
    try:
        yield Archive(database)
    finally:
        await database.close()
