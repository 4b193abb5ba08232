"""The daily deal's table: its rules, its bots, and a deal that is worth a day's only try."""

from itertools import count, pairwise
from random import Random

from app.games.about import Json
from app.games.blitz.game import Blitz
from app.games.blitz.live import LiveRound
from app.games.blitz.playout import play_out
from app.games.game import HouseRules

GAME = Blitz()
HOUSE = HouseRules("classic", {"max_rounds": 1, "hints": "off"})
PLAYER = 0  # the person's seat
BOTS = ("easy", "medium", "medium")  # in the seats after it

# A deal is tried out with a bot of each of these levels in the person's seat.
STEADY, QUICK = "medium", "hard"
TRIALS = 3  # for each
SHORTEST_MS = 35_000
LONGEST_MS = 240_000
FEWEST_CARDS = 8  # of the person's, in the middle
LONGEST_LULL_MS = 45_000  # between two of their plays


def lively_deal(secret: str) -> Json:
    """The first lively one that this secret deals, as a record with no moves."""
    rng = Random(secret)
    deals = (GAME.deal(HOUSE, [{}] * (1 + len(BOTS)), (), rng).record() for _ in count())
    return next(deal for deal in deals if is_lively(deal, rng))


def is_lively(deal: Json, rng: Random) -> bool:
    """It never stalls, it keeps a steady player busy, and a quick one can go out."""
    went_out = 0
    for level in (STEADY, QUICK) * TRIALS:
        played = try_out(deal, level, rng)
        if not _flowed(played):
            return False
        went_out += level == QUICK and played.table.by == PLAYER
    return 2 * went_out > TRIALS


def try_out(deal: Json, level: str, rng: Random) -> LiveRound:
    levels = dict(enumerate((level, *BOTS)))
    played = GAME.resume(deal, len(levels), (), rng)
    played.attend(set(), levels.keys(), 0)
    bots = {seat: GAME.bot(each, HOUSE, seat, rng) for seat, each in levels.items()}
    return play_out(played, bots, rng)


def _flowed(played: LiveRound) -> bool:
    plays = [m["at"] for m in played.moves if m.get("seat") == PLAYER and m["do"] == "play"]
    lull_ms = max(later - earlier for earlier, later in pairwise([0, *plays, played.played_ms]))
    return (
        played.table.ended == "blitz"
        and not played.remedies
        and SHORTEST_MS <= played.played_ms <= LONGEST_MS
        and played.table.layouts[PLAYER].dutch >= FEWEST_CARDS
        and lull_ms <= LONGEST_LULL_MS
    )
