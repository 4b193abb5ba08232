"""Bringing a room back from the database."""

import logging

import msgspec
from sqlalchemy.ext.asyncio import AsyncConnection

from app.games.about import Json
from app.games.catalog import GAMES
from app.rooms.clock import LoopClock
from app.rooms.ledger import Ledger
from app.rooms.room import Home, Room
from app.store import journal, players, sheets
from app.store.directory import ClaimedRoom, Listing
from app.store.models import utc_now

log = logging.getLogger(__name__)

# More than the journal can be behind, in case this machine's date is behind the last owner's.
_CLOCK_MARGIN_MS = 1000
# Whoever opens last week's room should not wait long for last week's host.
_COLD_HOST_MS = 10_000


async def reopen(
    connection: AsyncConnection, home: Home, listing: Listing, claimed: ClaimedRoom
) -> Room:
    """The room with its round paused. It sets no timer until it is first acted on."""
    ledger = msgspec.convert(claimed.ledger, Ledger)
    match, clock = ledger.match, ledger.clock
    record: Json | None = None
    if match and match.deal:
        moves, written_at = await journal.read_moves(connection, listing.code, ledger.round)
        record, clock = {**match.deal, "moves": moves}, max(clock, written_at)
    elif match and match.results:
        record = await sheets.load_record(connection, match.id, len(match.results))
    sitters = [sitter for seat in ledger.seats for sitter in seat.sitters]
    people = {*(sitter.id for sitter in sitters), *ledger.wins}
    names = await players.names_of(connection, people)

    now = utc_now()
    age_ms = (now - claimed.created_at).total_seconds() * 1000
    room_clock = LoopClock(max(age_ms, clock + _CLOCK_MARGIN_MS))
    room = Room(home, listing.code, claimed.epoch, GAMES[ledger.game], ledger, room_clock)
    room.names = {player: names.get(player, players.ERASED_NAME) for player in people}
    for sitter in sitters:
        sitter.ready = False
    if (now - listing.updated_at).total_seconds() * 1000 > home.patience.empty_ms:
        room.housekeeper.expect_host_within(_COLD_HOST_MS)
    if match and record:
        try:
            room.dealer.restore(record)
            room.unsaved.moves_saved = len(record["moves"])
        except Exception:
            log.exception("round cannot be restored, and will be dealt again")
            match.deal = None
    return room
