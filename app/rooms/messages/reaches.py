"""The `reach` and `see_hands` messages. Neither is answered, even if it cannot be read."""

from contextlib import suppress

import msgspec

from app.protocol.carrying import Reach, SeeHands
from app.rooms.audience import Visitor
from app.rooms.owners.phases import Playing
from app.rooms.parts import Parts
from app.rooms.round.carrying import ask_for_hands


def take_reach(room: Parts, visitor: Visitor, message: object) -> None:
    if isinstance(phase := room.match.phase, Playing):
        with suppress(msgspec.ValidationError):
            phase.table.hands.hear(visitor, msgspec.convert(message, Reach))


def see_hands(_room: Parts, visitor: Visitor, message: object) -> None:
    with suppress(msgspec.ValidationError):
        ask_for_hands(visitor, msgspec.convert(message, SeeHands).more)
