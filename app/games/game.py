"""The one interface through which a room, a scoresheet or the command line knows a game.

Every `at` here is milliseconds of play in the round, pauses left out. Every seat is the
game's seat, whether or not the seats before it were dealt in.
"""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from random import Random
from typing import Generic, Protocol, TypeVar

from app.games.about import About, Json

MoveT = TypeVar("MoveT")
MoveT_co = TypeVar("MoveT_co", covariant=True)
MoveT_contra = TypeVar("MoveT_contra", contravariant=True)


@dataclass(frozen=True, slots=True)
class HouseRules:
    """What the host chose: a preset, and the options that differ from it."""

    preset: str
    options: Json = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Conduct:
    """What the rules ask of the room."""

    countdown_ms: int
    fair_ms: int  # 0 where play is not simultaneous: there are no races to make fair
    seat_size: int = 1  # how many people may share a seat
    deal_after_ms: int | None = None  # if set, the next round follows without a ready check


@dataclass(frozen=True, slots=True)
class Refusal:
    reason: str
    details: Json = field(default_factory=dict)  # added to the `refused` message


@dataclass(slots=True)
class News:
    """What a change to the table lets people know."""

    event: Json | None = None  # public; for a move, the room adds type, seat, player, id and at
    mine: Mapping[int, Json] = field(default_factory=dict)  # seat -> its `mine` message
    redraw: bool = False  # more changed than the event tells: everyone needs a new view


@dataclass(frozen=True, slots=True)
class Result:
    """A finished round, as plain JSON values."""

    ended: str
    by: int | None
    scores: list[Json | None]  # each has `points` and `total`; None for a seat that sat out
    feats: list[Json | None]  # for a player's figures: races_won, races_lost, went_out_ms


@dataclass(frozen=True, slots=True)
class Replay:
    """A record played through."""

    summary: Json  # `blitz-table replay --json`
    text: str  # `blitz-table replay`
    start: Json  # a watcher's view of the deal
    steps: list[Json]  # {at, event?, table?}: a move's event with its type and seat; a new view
    photo_finishes: list[Json]  # {at, step, card, winner, loser, margin_ms}


@dataclass(frozen=True, slots=True)
class Step(Generic[MoveT_co]):
    """What a bot does now, if anything, and how long until it looks again."""

    move: MoveT_co | None
    wait_ms: int


class Bot(Protocol[MoveT_co]):
    def step(self, view: Json, at: int) -> Step[MoveT_co]: ...


class Round(Protocol[MoveT_contra]):
    @property
    def moves(self) -> Sequence[Json]:
        """The record's moves so far. Only ever appended to, so that it can be journalled."""

    @property
    def result(self) -> Result | None:
        """None while the round is on."""

    def apply(self, seat: int, move: MoveT_contra, at: int) -> News | Refusal: ...

    def vote_stuck(self, seat: int, at: int) -> News | Refusal: ...

    def attend(self, seats: Set[int], at: int) -> News | None:
        """These seats now have someone, or a bot, at the table. At first all dealt seats do."""

    def add_seat(self) -> None:
        """A latecomer has joined the game, and sits this round out."""

    def deadline(self) -> int | None:
        """When `tick` is next due. Asked after every move, so it must be cheap."""

    def tick(self, at: int) -> News | None:
        """Do what happens by itself. Afterwards the deadline is later than `at`, or None."""

    def abandon(self, at: int) -> None:
        """End the round as it stands; `result` is set afterwards."""

    def view(self, seat: int | None) -> Json:
        """All that this seat, or a watcher, may see. It shares nothing that later changes."""

    def record(self) -> Json:
        """Enough to replay the round so far, hidden cards included."""


class Game(Protocol[MoveT]):
    """Methods that read input raise `BadInput`."""

    @property
    def about(self) -> About: ...

    def rules(self, house: HouseRules, seats: int, dealt: int | None = None) -> Json:
        """Check the house rules, and spell every option out for this many seats.

        `dealt` is how many of them are in the round, if not all.
        """

    def conduct(self, house: HouseRules) -> Conduct: ...

    def read_move(self, message: Json) -> MoveT:
        """The game's part of a `move` message. Unknown keys are ignored."""

    def deal(
        self,
        house: HouseRules,
        handicaps: Sequence[Json | None],
        earlier: Sequence[Result],
        rng: Random,
    ) -> Round[MoveT]:
        """`handicaps` has an entry a seat: None if it sits out, else its (checked) handicap.

        Earlier results are shorter than that where a seat was added since.
        """

    def resume(
        self, record: Json, seats: int, earlier: Sequence[Result], rng: Random
    ) -> Round[MoveT]:
        """The round in play again, from its `record()`."""

    def totals(self, house: HouseRules, seats: int, results: Sequence[Result]) -> list[int]: ...

    def winner(self, house: HouseRules, seats: int, results: Sequence[Result]) -> int | None:
        """None while the game goes on."""

    def suggest_handicap(
        self, house: HouseRules, handicaps: Sequence[Json], results: Sequence[Result]
    ) -> tuple[int, Json] | None:
        """A seat and a whole new handicap for it, after a lopsided round."""

    def bot(self, level: str, house: HouseRules, seat: int, rng: Random) -> Bot[MoveT]:
        """A bot for one round."""

    def publish(self, record: Json, game_over: bool) -> Json:
        """A finished round's record, less whatever is still secret."""

    def replay(self, record: Json) -> Replay:
        """Play any record through, published or whole, from an untrusted source."""
