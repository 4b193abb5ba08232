"""Moves and commands that have been read, and wait for the node's next beat.

Reading then stays quick however busy the node is, and a beat's work finds the caches warm. The
room empties its inbox before anything else happens in it, so their order is kept.
"""

import logging
from collections.abc import Callable
from typing import Any

from app.rooms.audience import Visitor
from app.rooms.clock import Arrival, NodeClock, do_nothing
from app.rooms.owners.phases import Playing
from app.rooms.parts import Parts

log = logging.getLogger(__name__)

TakeMove = Callable[[Visitor, Any, Parts, Arrival], None]
_Posted = tuple[TakeMove, Visitor, Any, Arrival]


class Inbox:
    """All its moves came before all its commands. `act` is the room's."""

    __slots__ = ("_act", "_clock", "_commands", "_moves", "has_post")

    def __init__(self, clock: NodeClock, act: Callable[..., Any]) -> None:
        self._clock = clock
        self._act = act
        self._moves: list[_Posted] = []
        self._commands: list[Callable[[], None]] = []
        self.has_post = False

    def add_move(self, take: TakeMove, visitor: Visitor, message: object) -> None:
        arrival = self._clock.arrival()
        if self._commands:
            self.empty()
        self._moves.append((take, visitor, message, arrival))
        self._note_post()

    def add_command(self, obey: Callable[[], None]) -> None:
        self._commands.append(obey)
        self._note_post()

    def empty(self) -> None:
        moves, commands = self._moves, self._commands
        self._moves, self._commands, self.has_post = [], [], False
        if moves:
            self._act(_queue_moves, moves)
        for obey in commands:
            try:
                obey()
            except Exception:  # in answering it, which must not cost anyone else theirs
                log.exception("command not answered")

    def retire(self) -> None:
        self._moves, self._commands, self._act = [], [], do_nothing

    def _note_post(self) -> None:
        if not self.has_post:
            self.has_post = True
            self._clock.on_next_beat(self.empty)


def _queue_moves(room: Parts, moves: list[_Posted]) -> None:
    """Nothing is released until all are queued, since the last may have the earliest stamp."""
    for take, visitor, message, arrival in moves:
        take(visitor, message, room, arrival)
    if isinstance(phase := room.match.phase, Playing):
        phase.table.runner.release()
