"""What a finished round shows of how each seat played. See docs/develop/review.md."""

from dataclasses import dataclass, field
from typing import Literal

Source = Literal["blitz", "post", "waste"]
Outcome = Literal["flipped", "beaten", "left"]


@dataclass(frozen=True, slots=True)
class Miss:
    """A play that was there for `waited_ms` until `at`, when step `step` of the replay was made.

    `pile` would have taken the card, and is null for a new one. `cost` is in points, and rough.
    """

    at: int
    step: int
    card: str
    source: Source
    to: Literal["dutch", "post"]
    pile: int | None
    waited_ms: int
    outcome: Outcome
    cost: float


@dataclass(frozen=True, slots=True)
class TimeSpent:
    """The five add up to the length of the round."""

    playing_ms: int
    overlooking_ms: int
    searching_ms: int
    blocked_ms: int
    held_ms: int


@dataclass(frozen=True, slots=True)
class SeatReview:
    """With no figures for a seat that sat out, or that played a game of turns."""

    missed: list[Miss] = field(default_factory=list)
    pace: float | None = None
    sight_ms: int | None = None
    time: TimeSpent | None = None


@dataclass(frozen=True, slots=True)
class Review:
    seats: list[SeatReview]  # up to the last that was dealt in
