"""How a room's hosts have chosen to show people, in the room and on its sheets."""

from collections.abc import Collection, Mapping

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.db.inserts import insert_or_update
from app.store.db.models import RoomNameRow, RoomPlayerRow
from app.store.people.players import present_ids, who_are

_NAMES = select(RoomNameRow.code, RoomNameRow.player_id, RoomNameRow.name)


async def names_in_room(connection: AsyncConnection, code: str) -> dict[str, str]:
    rows = await connection.execute(
        select(RoomNameRow.player_id, RoomNameRow.name).where(RoomNameRow.code == code)
    )
    return dict(rows.all())


async def names_in_rooms(
    connection: AsyncConnection, codes: Collection[str]
) -> dict[tuple[str | None, str], str]:
    """By room and player."""
    rows = await connection.execute(_NAMES.where(RoomNameRow.code.in_(codes))) if codes else ()
    return {(code, player): name for code, player, name in rows}


async def names_in_rooms_of(
    connection: AsyncConnection, player_id: str
) -> dict[tuple[str, str], str]:
    """The same, for the rooms that this player's home page lists."""
    codes = select(RoomPlayerRow.code).filter_by(player_id=player_id)
    rows = await connection.execute(_NAMES.where(RoomNameRow.code.in_(codes)))
    return {(code, player): name for code, player, name in rows}


async def save_room_names(
    connection: AsyncConnection, code: str, names: Mapping[str, str | None]
) -> None:
    """None gives a player their own name again. Someone since erased is given none."""
    await present_ids(connection, names)  # a link or an erasure waits, so that it finds these
    for was, person in (await who_are(connection, names)).items():
        if names[was] is None or person.name is None:
            await connection.execute(delete(RoomNameRow).filter_by(code=code, player_id=person.id))
        else:
            row = {"code": code, "player_id": person.id, "name": names[was]}
            await connection.execute(insert_or_update(connection, RoomNameRow, "name"), row)
