"""A `move` message, from the wire to the queue."""

from app.games.about import BadInput, Json
from app.rooms.audience import Visitor
from app.rooms.room import Room

_LARGEST = 2**53 - 1  # what a browser can still count exactly


def move_id(message: object) -> int | None:
    found = message.get("id") if isinstance(message, dict) else None
    return found if type(found) is int and 0 <= found <= _LARGEST else None


def take_move(room: Room, visitor: Visitor, message: object) -> None:
    number = move_id(message)
    try:
        if not isinstance(message, dict) or number is None:
            raise BadInput("A move needs an id that is a whole number.")
        if type(message.get("round")) is not int:
            raise BadInput("A move needs the number of its round.")
        at, until = _time(message, "at"), _time(message, "until")
        move = room.game.read_move(message)
    except BadInput as problem:
        visitor.tell("refused", {"id": number, "reason": "malformed", "message": str(problem)})
        return
    play, now = room.dealer.play, room.now()
    if until is not None and now > until:
        # A line that dies silently can come back, and deliver what was sent into it.
        visitor.tell("refused", {"id": number, "reason": "too_late"})
    elif play and play.running and visitor in play.movers and message["round"] == room.ledger.round:
        room.housekeeper.active_at = now
        play.submit(visitor, number, move, at)
    else:
        reason = _why_not(room, visitor, message["round"])
        visitor.tell("refused", {"id": number, "reason": reason})


def _time(message: Json, key: str) -> float | None:
    if key not in message:
        return None
    time: float = message[key]
    if type(time) not in (int, float) or not abs(time) < 1e308:
        raise BadInput(f"A move's `{key}` must be a finite number.")
    return time


def _why_not(room: Room, visitor: Visitor, round_: int) -> str:
    seat, match = room.seating.number_of(visitor.player), room.ledger.match
    if seat is None:
        return "not_seated"
    if match is None:
        return "round_over" if 0 < round_ <= room.ledger.round else "not_started"
    if round_ != room.ledger.round or match.deal is None:
        return "round_over"
    return "paused" if seat in match.dealt else "not_seated"
