"""Finding or making a person's room for today's deal."""

import asyncio
import secrets
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from app.games.blitz.daily import BOTS, GAME, HOUSE, lively_deal
from app.games.ladder import Opponent
from app.node.node import Node
from app.rooms.seated import seated
from app.rooms.snapshot import Snapshot, StoredDaily
from app.store.daily import tries
from app.store.daily.tries import DaysDeal, HasATry
from app.store.db.database import Database

_one_at_a_time = asyncio.Lock()  # so that a crowd at midnight waits for one simulation


async def deal_of(database: Database, day: str) -> DaysDeal:
    """The first node to be asked draws the day's secret, so nothing else can foretell it."""
    if deal := await _stored(database, day):
        return deal
    async with _one_at_a_time:
        while (deal := await _stored(database, day)) is None:
            secret = secrets.token_hex(32)
            offer = DaysDeal(secret, await asyncio.to_thread(lively_deal, secret))
            async with database.begin() as connection:
                await tries.offer_deal(connection, day, offer)
    return deal


async def make_room(node: Node, database: Database, day: str, player: str) -> None:
    """Unless another request, to this node or to another, makes theirs first."""
    snapshot = new_room(day, await deal_of(database, day), player)
    with suppress(HasATry):
        await node.create_room(snapshot, along_with=partial(tries.add_try, day, player))


def new_room(day: str, deal: DaysDeal, player: str) -> Snapshot:
    return replace(
        seated(GAME.about, HOUSE, player, [player], [Opponent(level) for level in BOTS]),
        locked=True,
        chat=False,
        format="daily",
        daily=StoredDaily(day, deal.secret, deal.record),
    )


async def _stored(database: Database, day: str) -> DaysDeal | None:
    async with database.begin() as connection:
        return await tries.find_deal(connection, day)
