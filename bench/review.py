"""Whether a round's review tells bots of known skill apart, and how long it takes.

    python -m bench.review

The same seed gives the same figures on any machine, but for the timings at the end.
"""

import argparse
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean, median, quantiles

from app.games.about import Json
from app.games.blitz.bots import LEVELS, Skill
from app.games.blitz.messages import Flip
from app.games.blitz.rules import PRESETS
from app.games.game import HouseRules
from app.games.review import SeatReview
from bench.simulation import BLITZ, play_round

RANKED = ("easy", "medium", "hard", "expert")  # a master holds cards back on purpose
SEATS = 4


@dataclass(frozen=True, slots=True)
class Habits:
    misses: float  # a round
    sight_ms: float
    pace: float

    def __str__(self) -> str:
        return f"{self.misses:.2f}, {self.sight_ms / 1000:.1f} s"


def habits_of(
    skills: Sequence[Skill], rounds: int, seed: int, preset: str = "classic"
) -> list[Habits]:
    """Each skill plays at a table of its like."""
    return [_habits(_seats([skill] * SEATS, rounds, seed, preset)) for skill in skills]


def _seats(skills: Sequence[Skill], rounds: int, seed: int, preset: str) -> list[SeatReview]:
    rng, house = Random(f"{seed} {preset}"), HouseRules(preset)
    played = (play_round(house, dict(enumerate(skills)), rng) for _ in range(rounds))
    return [seat for each in played for seat in BLITZ.review(each.record()).seats]


def _habits(seats: Sequence[SeatReview]) -> Habits:
    return Habits(
        fmean(len(seat.missed) for seat in seats),
        median(seat.sight_ms for seat in seats if seat.sight_ms is not None),
        fmean(seat.pace or 0 for seat in seats),
    )


def ranking(rounds: int, seed: int) -> None:
    skills = [LEVELS[level] for level in RANKED]
    sharp = [replace(skill, overlooks=0) for skill in skills]
    print(f"Misses a round and median sight, over {rounds} rounds of {SEATS} seats:\n")
    print(f"| Table | {' | '.join(RANKED)} |\n{'|---' * (len(RANKED) + 1)}|")

    def row(name: str, habits: Sequence[Habits]) -> None:
        print(f"| {name} | {' | '.join(map(str, habits))} |", flush=True)

    for preset in PRESETS:
        row(f"`{preset}`", habits_of(skills, rounds, seed, preset))
    mixed = _seats(skills, 4 * rounds, seed, "classic")
    row("`classic`, one of each level", [_habits(mixed[seat::SEATS]) for seat in range(SEATS)])
    row("`classic`, overlooking nothing", habits_of(sharp, rounds, seed))


def timings(rounds: int, seed: int) -> None:
    rng = Random(seed)
    print("\nCPU time of a review:\n")
    for seats in (SEATS, 8):
        skills = dict.fromkeys(range(seats), LEVELS["hard"])
        records = [play_round(HouseRules("classic"), skills, rng).record() for _ in range(rounds)]
        times = [_milliseconds(record) for record in records]
        moves = median(len(record["moves"]) for record in records)
        p99 = quantiles(times, n=100, method="inclusive")[-1]
        print(f"{seats} seats, {moves:.0f} moves: median {median(times):.1f} ms, p99 {p99:.1f} ms")
    for moves in (200, 2000, 20_000):
        played = BLITZ.deal(HouseRules("classic"), [{}] * SEATS, (), Random(seed))
        for move in range(moves):
            played.apply(move % SEATS, Flip(), 250 * move)
        took = median(_milliseconds(played.record()) for _ in range(5))
        print(f"{moves} flips and no play: {took:.1f} ms, {1000 * took / moves:.1f} µs a move")


def _milliseconds(record: Json) -> float:
    started = time.thread_time()
    BLITZ.review(record)
    return 1000 * (time.thread_time() - started)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rounds", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    ranking(arguments.rounds, arguments.seed)
    timings(arguments.rounds, arguments.seed)
