"""All that a room remembers over a restart.

This is stored as the room's snapshot, so a new field needs a default, and none may be renamed.
People appear by id only: their names are looked up, so that an erased name is gone from here too.
"""

from datetime import datetime

from msgspec import Struct

from app.games.about import Json
from app.games.game import HouseRules, Result


class Sitter(Struct):
    id: str
    ready: bool = False
    stay_ready: bool = False
    sitting_out: bool = False
    left: bool = False  # gave the seat up during a game; it keeps their name and score


class Seat(Struct, eq=False):
    deck: str
    sitters: list[Sitter] = []
    bot: str | None = None  # the level of the bot playing now, perhaps as a stand-in
    bot_name: str | None = None
    bot_played: str | None = None  # the level of any bot that has played here in this game
    handicap: Json = {}


class Match(Struct):
    """One game, from the first deal to a winner."""

    id: str
    started_at: datetime
    results: list[Result] = []
    deal: Json | None = None  # the record of the round in play, less its moves
    dealt: list[int] = []  # the seats in that round, or in the last one
    handicaps: list[Json] = []  # each seat's at that deal
    played_ms: int = 0  # how long it had been played when last paused
    finished: bool = False
    winner: int | None = None


class Ledger(Struct):
    game: str
    house: HouseRules
    host: str | None
    name: str | None = None
    locked: bool = False
    hold: bool = False
    tv_sound: bool = False
    seats: list[Seat] = []
    match: Match | None = None  # None in the lobby
    round: int = 0  # counts every deal, rematches included
    clock: int = 0  # the room's time when this was saved
    admitted: list[str] = []  # may come back though the room is locked; latest last
    standing: set[str] = set()  # chose to watch, so are not seated on arrival
    removed: set[str] = set()
    handicaps: dict[str, Json] = {}  # by player, for the next time that they sit down
    wins: dict[str, int] = {}  # by player
    bot_wins: dict[str, int] = {}  # by name
