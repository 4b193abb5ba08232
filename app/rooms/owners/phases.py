"""Where a room's game stands. Each phase holds just what exists in it."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import ClassVar

from app.games.about import Json
from app.games.game import Result
from app.protocol import codes
from app.protocol.table import Rules
from app.results.places import Scoreline
from app.rooms.round.table import Table


@dataclass(frozen=True, slots=True)
class GameSoFar:
    id: str
    started_at: datetime
    ending: Rules  # the options that say when it is over, as they stood at the first deal
    first_seats: int
    results: tuple[Result, ...] = ()
    dealt: tuple[int, ...] = ()  # the seats in the latest round
    handicaps: tuple[Rules, ...] = ()  # each seat's at its deal
    scoreline: Scoreline = field(default_factory=Scoreline)
    scoreline_before: Scoreline = field(default_factory=Scoreline)  # the last round

    def after(self, *results: Result) -> "GameSoFar":
        before = self.scoreline.after(*results[:-1])
        return replace(
            self,
            results=self.results + results,
            scoreline=before.after(*results[-1:]),
            scoreline_before=before,
        )


@dataclass(frozen=True, slots=True)
class Lobby:
    name: ClassVar[codes.Phase] = "lobby"
    game: ClassVar[None] = None
    table: ClassVar[None] = None


@dataclass(frozen=True, slots=True)
class Playing:
    """The countdown too."""

    name: ClassVar[codes.Phase] = "playing"
    game: GameSoFar
    table: Table
    deal: Json  # the round's record, less its moves


@dataclass(frozen=True, slots=True)
class Paused:
    name: ClassVar[codes.Phase] = "paused"
    game: GameSoFar
    table: Table
    deal: Json
    by: str | None = None  # None if the room paused itself


@dataclass(frozen=True, slots=True)
class Scores:
    name: ClassVar[codes.Phase] = "scores"
    game: GameSoFar
    table: Table | None  # as the last round left it, unless its record was lost
    deal_at: float | None = None


@dataclass(frozen=True, slots=True)
class Finished:
    name: ClassVar[codes.Phase] = "finished"
    game: GameSoFar
    table: Table | None  # None too if the game was ended mid-round
    winner: int | None
    unplaced: dict[int, codes.Unplaced]  # as the game ended, whoever comes or goes afterwards
    ended_by: str | None = None  # the host who cut it short


Phase = Lobby | Playing | Paused | Scores | Finished
InRound = Playing | Paused
BeforeDeal = Lobby | Scores
