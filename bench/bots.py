"""Stall rates and bot strengths, from seeded Dutch Blitz on a fake clock.

    python -m bench.bots

The same seed gives the same figures on any machine, but for the two timings at the end.
"""

import argparse
import time
from collections import Counter
from itertools import pairwise
from random import Random
from statistics import fmean, median, quantiles

from app.games.blitz.bots import LEVELS
from app.games.blitz.live import LiveRound
from app.games.blitz.record import Moved, read_entries
from app.games.blitz.rules import PRESETS
from app.games.blitz.stalls import stall_of
from app.games.game import HouseRules
from bench.simulation import CASUAL, play_game, play_round, random_round

DECKS = (2, 4, 8)
HARD = LEVELS["hard"]


def stall_rates(rounds: int, seed: int) -> None:
    """Three quarters of the rounds go to the presets, and the rest to random options."""
    each = max(1, rounds * 3 // 4 // (len(PRESETS) * len(DECKS)))
    print("| Preset | Decks | Rounds | Got stuck | Ended dead | Median length | Points a seat |")
    print("|---|---|---|---|---|---|---|")
    for preset in PRESETS:
        for decks in DECKS:
            rng, skills = Random(f"{seed} {preset} {decks}"), dict.fromkeys(range(decks), HARD)
            played = [play_round(HouseRules(preset), skills, rng) for _ in range(each)]
            print(f"| `{preset}` | {decks} | {rates(played)} |", flush=True)
    rng, rest = Random(seed), max(1, rounds - each * len(PRESETS) * len(DECKS))
    played = [random_round(rng) for _ in range(rest)]
    print(f"| Random options | 2–8 | {rates(played)} |")
    print(f"\nEvery round ended. The longest had {max(len(p.moves) for p in played)} moves.\n")


def rates(played: list[LiveRound]) -> str:
    stuck = fmean(each.remedies > 0 for each in played)
    dead = fmean(each.table.ended == "stalled" for each in played)
    seconds = median(each.played_ms for each in played) / 1000
    points = fmean(each.table.points(seat) for each in played for seat in each.deal.seats)
    return f"{len(played)} | {stuck:.1%} | {dead:.1%} | {seconds:.0f} s | {points:+.1f}"


def ladder(games: int, seed: int) -> None:
    skills = LEVELS | {"casual": CASUAL}
    levels = [level for level, skill in LEVELS.items() if not skill.plans]  # see bench.master
    print(f"Two-player games won, of {games}:\n")
    print("| | " + " | ".join(f"`{preset}`" for preset in PRESETS) + " |")
    print("|---" * (len(PRESETS) + 1) + "|")
    for weaker, stronger in [*pairwise(levels), ("easy", "casual")]:
        shares = []
        for preset in PRESETS:
            rng, wins = Random(f"{seed} {stronger} {preset}"), Counter[str]()
            for game in range(games):
                seated = [weaker, stronger] if game % 2 else [stronger, weaker]
                wins[seated[play_game(HouseRules(preset), [skills[s] for s in seated], rng)]] += 1
            shares.append(f"{wins[stronger] / games:.0%}")
        print(f"| {stronger} against {weaker} | {' | '.join(shares)} |", flush=True)


def costs(seed: int) -> None:
    """CPU time at the largest table there is. Each seat is tested alone, so none ends it early."""
    rng, house = Random(seed), HouseRules("nertz", {"posts": 6})
    moves, tests = [], []
    for _ in range(20):
        played = play_round(house, dict.fromkeys(range(8), HARD), rng)
        entries = read_entries(played.record(), played.deal)
        again = LiveRound(played.deal, [0] * 8, rng)
        started = time.thread_time()
        for entry in entries:
            if isinstance(entry.what, Moved):
                again.apply(entry.what.seat, entry.what.move, int(entry.at))
        moves.append((time.thread_time() - started) / len(entries))
        again = LiveRound(played.deal, [0] * 8, rng)
        for entry in entries:
            again.follow(entry)
            started = time.thread_time()
            for seat in range(8):
                stall_of(again.table, [seat])
            tests.append(time.thread_time() - started)
    print(f"\nA move: {median(moves) * 1e6:.1f} µs.")
    print(f"A stall test of eight seats: {quantiles(tests, n=100)[-1] * 1e3:.2f} ms at p99.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Stall rates and bot strengths.")
    parser.add_argument("--rounds", type=int, default=10_000)
    parser.add_argument("--games", type=int, default=100, help="for each pairing and preset")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    stall_rates(arguments.rounds, arguments.seed)
    ladder(arguments.games, arguments.seed)
    costs(arguments.seed)
