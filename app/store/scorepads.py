"""Games played with real cards. Unlike a room's, their rounds can be written again."""

from collections.abc import Sequence

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.games import FinishedRound, GameHead, save_game
from app.store.models import GameRow, PlayerRow, RoundRow
from app.store.players import create_player, rename_player, search_name

MOST_SUGGESTIONS = 40


async def guests_named(connection: AsyncConnection, keeper: str, names: Sequence[str]) -> list[str]:
    """Their ids. A name that this keeper has used before is the same guest, so has a record."""
    found = await connection.execute(
        select(PlayerRow.id, PlayerRow.name)
        .where(PlayerRow.guest_of == keeper, PlayerRow.same_as.is_(None))
        .where(PlayerRow.search_name.in_([search_name(name) for name in names]))
    )
    known = {row.name.casefold(): row for row in found}
    ids = []
    for name in names:
        guest = known.get(name.casefold()) or await create_player(connection, name, keeper)
        if guest.name != name:
            await rename_player(connection, guest.id, name)
        ids.append(guest.id)
    return ids


async def guest_names(connection: AsyncConnection, keeper: str) -> list[str]:
    names = await connection.scalars(
        select(PlayerRow.name)
        .where(PlayerRow.guest_of == keeper, PlayerRow.same_as.is_(None))
        .order_by(PlayerRow.created_at.desc())
        .limit(MOST_SUGGESTIONS)
    )
    return [name for name in names if name]


async def lock_scorepad(connection: AsyncConnection, game_id: str) -> None:
    """Its keeper's devices then write one at a time. SQLite has no SELECT FOR UPDATE."""
    await connection.execute(
        update(GameRow)
        .where(GameRow.id == game_id, GameRow.keeper.is_not(None))
        .values(rounds=GameRow.rounds)
    )


async def rewrite_scorepad(
    connection: AsyncConnection, head: GameHead, rounds: Sequence[FinishedRound], first: int
) -> None:
    """`first` is the number of the earliest round that changed."""
    await connection.execute(
        delete(RoundRow).where(RoundRow.game_id == head.id, RoundRow.number >= first)
    )
    await save_game(connection, head, rounds)


async def delete_scorepad(connection: AsyncConnection, game_id: str) -> None:
    await connection.execute(delete(GameRow).where(GameRow.id == game_id))
