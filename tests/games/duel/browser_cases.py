"""Prints where the engine lets each card go, for the browser's rules.test.ts to agree with."""

import json
from itertools import product

from app.games.duel.cards import RANKS
from app.games.duel.grid import SIZE, reach

RIVAL = (5, 6)

if __name__ == "__main__":
    starts = [start for start in product(range(SIZE), repeat=2) if start != RIVAL]
    cases = [
        [card, start, RIVAL, even, sorted(reach(card, start, RIVAL, even == "straight")[1:])]
        for card in (f"{rank}h" for rank in RANKS)
        for start in starts
        for even in ("north_south", "straight")
    ]
    print(json.dumps(cases))
