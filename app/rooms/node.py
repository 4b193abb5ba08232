"""The rooms that this process owns."""

from collections.abc import Mapping

from app.store import players
from app.store.database import Database
from app.store.players import Player


class NodeFull(Exception):
    pass


class Node:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def identify(self, token_hash: str) -> Player | None:
        async with self._database.begin() as connection:
            return await players.find_player(connection, token_hash)

    def rename(self, names: Mapping[str, str | None]) -> None:
        """Tell live rooms of new names; None for a player who was erased."""
