"""Writing a new room down, under a code of its own."""

import secrets
from collections.abc import Awaitable, Callable
from datetime import datetime

from sqlalchemy.ext.asyncio import AsyncConnection

from app.people.typed_text import CODE_ALPHABET, CODE_LENGTH
from app.rooms.facts import first_row
from app.rooms.snapshot import Snapshot
from app.store.rooms import directory, journal
from app.store.rooms.directory import NodeName

# Given the new room's code, in the transaction that stores it. If it raises, there is no room.
AlongWith = Callable[[AsyncConnection, str], Awaitable[None]]


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


async def store_room(
    connection: AsyncConnection,
    node: NodeName,
    snapshot: Snapshot,
    now: datetime,
    along_with: AlongWith | None,
) -> str:
    """Returns its code. Its host, and anyone whom it admits, find it on their home pages."""
    row, code = first_row(snapshot), new_code()
    while not await directory.add_room(connection, node, code, snapshot.game, row, now):
        code = new_code()
    if along_with:
        await along_with(connection, code)
    listed = filter(None, [snapshot.host, *snapshot.admitted])
    await journal.save_memberships(connection, code, dict.fromkeys(listed, True))
    return code
