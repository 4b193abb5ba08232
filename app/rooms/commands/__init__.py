"""Every command, and who may send it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import msgspec

from app.games.about import BadInput
from app.rooms.audience import Visitor
from app.rooms.commands import bodies, hosting, rounds, seats, talk
from app.rooms.denied import Denied
from app.rooms.room import Room


class Who(Enum):
    ANYONE = auto()  # a screen that only watches, too
    NAMED = auto()
    SEATED = auto()
    HOST = auto()


@dataclass(frozen=True, slots=True)
class Command:
    who: Who
    body: type
    run: Callable[[Room, Any, Any], None]  # given the player's id; for ANYONE, the visitor
    changes_ledger: bool = True


COMMANDS = {
    "sync": Command(Who.ANYONE, bodies.Nothing, talk.sync, changes_ledger=False),
    "alive": Command(Who.ANYONE, bodies.Nothing, talk.alive, changes_ledger=False),
    "react": Command(Who.NAMED, bodies.React, talk.react, changes_ledger=False),
    "chat": Command(Who.NAMED, bodies.Chat, talk.chat, changes_ledger=False),
    "sit": Command(Who.NAMED, bodies.Sit, seats.sit),
    "leave": Command(Who.NAMED, bodies.Nothing, seats.leave),
    "claim": Command(Who.NAMED, bodies.Claim, seats.claim),
    "answer_claim": Command(Who.NAMED, bodies.AnswerClaim, seats.answer_claim),
    "start": Command(Who.NAMED, bodies.Nothing, rounds.start),
    "stand": Command(Who.SEATED, bodies.Nothing, seats.stand),
    "choose_deck": Command(Who.SEATED, bodies.ChooseDeck, seats.choose_deck),
    "ready": Command(Who.SEATED, bodies.Ready, rounds.ready),
    "sit_out": Command(Who.SEATED, bodies.Nothing, rounds.sit_out),
    "stuck": Command(Who.SEATED, bodies.Nothing, rounds.stuck, changes_ledger=False),
    "pause": Command(Who.NAMED, bodies.Nothing, rounds.pause, changes_ledger=False),
    "resume": Command(Who.NAMED, bodies.Nothing, rounds.resume),
    "end_game": Command(Who.HOST, bodies.Nothing, rounds.end_game),
    "rematch": Command(Who.HOST, bodies.Nothing, rounds.rematch),
    "add_bot": Command(Who.HOST, bodies.AddBot, hosting.add_bot),
    "stand_in": Command(Who.HOST, bodies.StandIn, hosting.stand_in),
    "remove": Command(Who.HOST, bodies.Remove, hosting.remove),
    "set_rules": Command(Who.HOST, bodies.SetRules, hosting.set_rules),
    "set_handicap": Command(Who.HOST, bodies.SetHandicap, hosting.set_handicap),
    "set_room": Command(Who.HOST, bodies.SetRoom, hosting.set_room),
    "make_host": Command(Who.HOST, bodies.MakeHost, hosting.make_host),
}


def obey(room: Room, visitor: Visitor, name: str, message: object) -> None:
    """Carry a command out, or raise `Denied` having changed nothing."""
    command = COMMANDS.get(name)
    if command is None:
        raise Denied("unknown_command", "There is no such command.")
    _check_sender(room, visitor, command.who)
    try:
        body: object = msgspec.convert({} if message is None else message, command.body)
    except msgspec.ValidationError as error:
        raise Denied("malformed", f"{error}.") from None
    try:
        command.run(room, visitor if command.who is Who.ANYONE else visitor.player, body)
    except BadInput as problem:
        raise Denied("invalid", str(problem)) from None
    if command.who is not Who.ANYONE:
        room.housekeeper.active_at = room.now()
    if command.changes_ledger:
        room.changed()


def _check_sender(room: Room, visitor: Visitor, who: Who) -> None:
    if who is Who.HOST and (visitor.player is None or visitor.player != room.ledger.host):
        raise Denied("not_host", "Only the host can do that.")
    if who is Who.SEATED and room.seating.number_of(visitor.player) is None:
        raise Denied("not_seated", "Take a seat first.")
    if who is Who.NAMED and visitor.player is None:
        raise Denied("not_seated", "This screen is only watching.")
