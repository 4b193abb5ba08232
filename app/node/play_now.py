"""A room for "Play now": one person, the bots that fit them, and a deal as soon as they arrive."""

from datetime import timedelta
from functools import partial
from typing import Any

import msgspec
from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from app.games.game import Game, HouseRules
from app.node.node import Node
from app.rooms.seated import seated
from app.rooms.snapshot import Snapshot
from app.store.db.database import Database
from app.store.db.models import utc_now
from app.store.games.meetings import meetings_of
from app.store.people.players import lock_player
from app.store.rooms import directory

# For this long, asking again gives the same room, if nobody has been in it.
_SAME_REQUEST = timedelta(hours=1)


class _MadeAlready(Exception):
    def __init__(self, code: str) -> None:
        self.code = code


async def make_room(
    node: Node, database: Database, game: Game[Any], house: HouseRules, player: str
) -> str:
    """Returns its code. A request that is sent twice, to any node, makes one room."""
    async with database.begin() as connection:
        meetings = await meetings_of(connection, player, game.about.name, game.ladder)
    bots = game.ladder.opponents(game.ladder.step_after(meetings))
    snapshot = replace(seated(game.about, house, player, [player], bots), deal_at_once=True)
    try:
        room = await node.create_room(snapshot, partial(_check_is_first, player, snapshot))
    except _MadeAlready as made:
        return made.code
    return room.code


async def _check_is_first(
    player: str, snapshot: Snapshot, connection: AsyncConnection, _code: str
) -> None:
    await lock_player(connection, player)
    unplayed = await directory.unplayed_rooms_of(connection, player, utc_now() - _SAME_REQUEST)
    as_stored = msgspec.json.decode(msgspec.json.encode(snapshot))
    for code, stored in unplayed.items():
        if stored == as_stored:
            raise _MadeAlready(code)
