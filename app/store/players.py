"""Players, and the tokens by which their devices are known. Only a token's hash is stored."""

import hashlib
import secrets
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.models import PlayerRow, TokenRow, utc_now

ERASED_NAME = "Former player"


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str


def hash_token(token: str) -> str:
    # A token is 256 random bits, so a fast hash leaves nothing to guess.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


async def create_player(connection: AsyncConnection, name: str) -> Player:
    player = Player(secrets.token_urlsafe(9), name)
    await connection.execute(
        insert(PlayerRow), {"id": player.id, "name": name, "created_at": utc_now()}
    )
    return player


async def issue_token(connection: AsyncConnection, player_id: str) -> str:
    token = secrets.token_urlsafe(32)
    await connection.execute(insert(TokenRow), {"hash": hash_token(token), "player_id": player_id})
    return token


async def find_player(connection: AsyncConnection, token_hash: str) -> Player | None:
    found = await connection.execute(
        select(PlayerRow.id, PlayerRow.name).join(TokenRow).where(TokenRow.hash == token_hash)
    )
    row = found.first()
    return Player(row.id, row.name) if row and row.name is not None else None


async def rename_player(connection: AsyncConnection, player_id: str, name: str | None) -> None:
    await connection.execute(
        update(PlayerRow).where(PlayerRow.id == player_id).values(name=name, renamed_at=utc_now())
    )


async def names_of(connection: AsyncConnection, ids: Collection[str]) -> dict[str, str]:
    rows = await connection.execute(
        select(PlayerRow.id, PlayerRow.name).where(PlayerRow.id.in_(ids))
    )
    return {row.id: row.name or ERASED_NAME for row in rows}


async def renamed_since(connection: AsyncConnection, since: datetime) -> dict[str, str | None]:
    """New names by player; None for a player who was erased."""
    rows = await connection.execute(
        select(PlayerRow.id, PlayerRow.name).where(PlayerRow.renamed_at > since)
    )
    return {row.id: row.name for row in rows}
