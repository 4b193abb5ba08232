"""Finding or making a person's room for today's deal."""

import asyncio
import secrets
from contextlib import suppress
from functools import partial

from app.games.blitz.daily import BOTS, GAME, HOUSE, lively_deal
from app.node.node import Node
from app.rooms.snapshot import Seat, Sitter, Snapshot, StoredDaily
from app.store.daily import tries
from app.store.daily.tries import DaysDeal, HasATry
from app.store.db.database import Database
from app.words.bot_names import BOT_NAMES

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
    mine, *decks = GAME.about.decks
    bots = (
        Seat(deck, bot=level, bot_name=name)
        for deck, level, name in zip(decks, BOTS, BOT_NAMES, strict=False)
    )
    return Snapshot(
        GAME.about.name,
        HOUSE,
        player,
        locked=True,
        chat=False,
        seats=(Seat(mine, [Sitter(player)]), *bots),
        daily=StoredDaily(day, deal.secret, deal.record),
    )


async def _stored(database: Database, day: str) -> DaysDeal | None:
    async with database.begin() as connection:
        return await tries.find_deal(connection, day)
