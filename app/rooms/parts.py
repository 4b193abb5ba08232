"""The owners of a room's facts. Anyone may read them; each changes only by its own methods."""

from dataclasses import dataclass
from typing import Any

from app.games.game import Game
from app.rooms.audience import Audience
from app.rooms.claims import Claims
from app.rooms.clock import Clock
from app.rooms.match import Match
from app.rooms.members import Members
from app.rooms.offers import Offers
from app.rooms.outbox import Outbox
from app.rooms.seating import Seating
from app.rooms.setup import Setup
from app.rooms.tally import Tally


@dataclass(frozen=True, slots=True)
class Parts:
    game: Game[Any]
    clock: Clock
    audience: Audience
    setup: Setup
    members: Members
    seating: Seating
    claims: Claims
    match: Match
    tally: Tally
    outbox: Outbox
    offers: Offers
