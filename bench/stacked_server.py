"""The real server with one change: every deal sets up the same six races.

Seat 0 holds each card that opens a pile, and the other seats all hold the card that follows it.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from app.cli import cli
from app.games.about import Json
from app.games.blitz import standings
from app.games.blitz.game import Blitz
from app.games.blitz.live import LiveRound
from app.games.catalog import GAMES
from app.games.game import HouseRules, Result

OPENERS = ["R1", "R3", "R5", "R7", "R9", "B1"]
ANSWERS = ["R2", "R4", "R6", "R8", "R10", "B2"]
# All six lie on post piles, and seat 0 can end the round at any time with a false call.
RULES = {"posts": len(OPENERS), "call": "manual", "target": 500, "countdown_s": 0}


class StackedBlitz(Blitz):
    def deal(
        self,
        house: HouseRules,
        handicaps: Sequence[Json | None],
        earlier: Sequence[Result],
        rng: Random,
    ) -> LiveRound:
        deal = super().deal(house, handicaps, earlier, rng).deal
        tops = [ANSWERS if seat else OPENERS for seat in deal.seats]
        decks = [
            top + [card for card in deck if card not in top]
            for top, deck in zip(tops, deal.decks, strict=True)
        ]
        return LiveRound(replace(deal, decks=decks), standings.totals(len(handicaps), earlier), rng)


if __name__ == "__main__":
    GAMES["blitz"] = StackedBlitz()
    cli()
