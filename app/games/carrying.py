"""What a game adds to those in game.py if its players can be seen carrying cards."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from app.games.game import MoveT_co, Step
from app.protocol.carrying import Reach


@runtime_checkable
class RoundWithCarrying(Protocol):
    def can_reach(self, seat: int, reach: Reach) -> bool:
        """Whether everyone may be shown this seat carrying that card there."""


@dataclass(frozen=True, slots=True)
class Reaching(Step[MoveT_co]):
    """A bot's wait, through which its hand is seen on its way."""

    reach: Reach
