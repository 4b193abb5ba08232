"""A `move` message, from the wire to the queue."""

from typing import Any

import msgspec
from msgspec import UNSET

from app.games.about import BadInput
from app.protocol.codes import Reason
from app.protocol.messages import LARGEST_ID, Move
from app.protocol.table import Refused
from app.rooms.attendance import has_cards
from app.rooms.audience import Visitor
from app.rooms.clock import Arrival
from app.rooms.owners.phases import InRound, Lobby, Playing
from app.rooms.parts import Parts


def move_id(message: object) -> int | None:
    """A move that cannot be read is still answered by its id, if it has one."""
    found = message.get("id") if isinstance(message, dict) else None
    return found if type(found) is int and 0 <= found <= LARGEST_ID else None


def take_move(visitor: Visitor, message: Any, room: Parts, arrival: Arrival) -> None:
    try:
        sent = msgspec.convert(message, Move)
        move = room.game.read_move(message)
    except (msgspec.ValidationError, BadInput) as problem:
        refused = Refused(id=move_id(message), reason="malformed", message=problem.args[0])
        visitor.tell("refused", refused)
        return
    phase, player = room.match.phase, visitor.player
    if sent.until is not UNSET and arrival.at > sent.until:
        # A line that dies silently can come back, and deliver what was sent into it.
        visitor.tell("refused", Refused(id=sent.id, reason="too_late"))
    elif (
        player
        and isinstance(phase, Playing)
        and sent.round == phase.table.number
        and visitor in phase.table.runner.movers
    ):
        room.audience.note_activity()
        at = None if sent.at is UNSET else sent.at
        phase.table.runner.submit(visitor, player, sent.id, move, at, arrival)
    else:
        visitor.tell("refused", Refused(id=sent.id, reason=_why_not(room, player, sent.round)))


def _why_not(room: Parts, player: str | None, round_: int) -> Reason:
    seat, phase = room.seating.seat_of(player), room.match.phase
    if seat is None:
        return "not_seated"
    if isinstance(phase, Lobby):
        return "round_over" if 0 < round_ <= room.match.deals else "not_started"
    if not isinstance(phase, InRound) or round_ != phase.table.number:
        return "round_over"
    return "paused" if has_cards(room, player) else "not_seated"
