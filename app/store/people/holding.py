"""Keeping people as they are while a transaction changes who they are, or how they get in.

Every such change starts here. It never waits for one row while it holds another, so it cannot
deadlock with a second change, or with a save, whichever order that locks its people in.
"""

from collections.abc import Collection

from sqlalchemy import false, func, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.people.person import Player
from app.store.db.models import PlayerRow
from app.store.people.players import who_are


async def hold_people(connection: AsyncConnection, ids: Collection[str]) -> None:
    """Under every id that they have had, with their scorepads' guests."""
    if connection.dialect.name == "sqlite":  # which locks only for a write, and then the whole file
        await connection.execute(update(PlayerRow).where(false()).values(name=PlayerRow.name))
        return
    while True:
        wanted = await _rows_of(connection, ids)
        async with connection.begin_nested() as attempt:
            held = await _lock(connection, wanted, wait=False)
            # Read again, since a link may have joined them to someone meanwhile.
            missed = await _rows_of(connection, ids) - held
            if not missed:
                return
            await attempt.rollback()
        async with connection.begin_nested() as waiting:
            await _lock(connection, [min(missed)], wait=True)
            await waiting.rollback()


async def hold_person(connection: AsyncConnection, player_id: str) -> Player | None:
    """Who they are now, and stay. None if they have been erased."""
    await hold_people(connection, [player_id])
    known = (await who_are(connection, [player_id]))[player_id]
    return None if known.name is None else Player(known.id, known.name)


async def _rows_of(connection: AsyncConnection, ids: Collection[str]) -> set[str]:
    present = select(func.coalesce(PlayerRow.same_as, PlayerRow.id)).where(PlayerRow.id.in_(ids))
    people = (await connection.scalars(present)).all()
    columns = PlayerRow.id, PlayerRow.same_as, PlayerRow.guest_of
    theirs = or_(*(column.in_(people) for column in columns))
    return set(await connection.scalars(select(PlayerRow.id).where(theirs)))


async def _lock(connection: AsyncConnection, ids: Collection[str], *, wait: bool) -> set[str]:
    rows = select(PlayerRow.id).where(PlayerRow.id.in_(ids)).order_by(PlayerRow.id)
    return set(await connection.scalars(rows.with_for_update(key_share=True, skip_locked=not wait)))
