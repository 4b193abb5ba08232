"""How often the master beats the expert, and what its thinking costs.

    python -m bench.master

Its weights were tuned on other seeds than these. Only the timings differ between machines.
"""

import argparse
import time
from math import sqrt
from random import Random
from statistics import fmean, quantiles

from app.games.blitz.bots import LEVELS, BlitzBot
from app.games.blitz.messages import BlitzView, Move
from app.games.blitz.playout import play_out
from app.games.blitz.rules import PRESETS
from app.games.game import HouseRules, Step
from bench.simulation import BLITZ, play_game

Z_95 = 1.96


def master_wins(house: HouseRules, experts: int, games: int, rng: Random) -> int:
    """The master takes each seat in turn."""
    wins = 0
    for game in range(games):
        seat, skills = game % (experts + 1), [LEVELS["expert"]] * experts
        skills.insert(seat, LEVELS["master"])
        wins += play_game(house, skills, rng) == seat
    return wins


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    middle = wins + Z_95**2 / 2
    reach = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    return (middle - reach) / (games + Z_95**2), (middle + reach) / (games + Z_95**2)


def strength(games: int, seed: int) -> None:
    print("| Preset | Experts | Games | The master won | 95% interval |\n|---|---|---|---|---|")
    tables = [("classic", 1, 3 * games), *((name, 1, games) for name in list(PRESETS)[1:])]
    for preset, experts, count in [*tables, ("classic", 2, games)]:
        print(row(preset, experts, count, seed), flush=True)


def row(preset: str, experts: int, games: int, seed: int) -> str:
    rng = Random(f"master {seed} {preset} {experts}")
    wins = master_wins(HouseRules(preset), experts, games, rng)
    low, high = wilson_interval(wins, games)
    return f"| `{preset}` | {experts} | {games} | {wins / games:.0%} | {low:.0%}–{high:.0%} |"


class TimedBot:
    def __init__(self, bot: BlitzBot, looks_ms: list[float]) -> None:
        self._bot = bot
        self._looks_ms = looks_ms

    def step(self, view: BlitzView, at: int) -> Step[Move]:
        started = time.thread_time()
        step = self._bot.step(view, at)
        if step.move is None:
            self._looks_ms.append((time.thread_time() - started) * 1000)
        return step


def cost(seed: int) -> None:
    for house, seats in ((HouseRules("classic"), 3), (HouseRules("nertz", {"posts": 6}), 8)):
        for level in ("expert", "master"):
            rng, looks_ms = Random(seed), list[float]()
            for _ in range(20):
                bots = {
                    n: TimedBot(BLITZ.bot(level, house, n, rng), looks_ms) for n in range(seats)
                }
                played = BLITZ.deal(house, [{}] * seats, [], rng)
                played.attend(set(), bots.keys(), 0)
                play_out(played, bots, rng)
            print(
                f"A look by {level}, at {seats} seats of {house.preset}: {fmean(looks_ms):.2f} ms,"
                f" and {quantiles(looks_ms, n=100)[-1]:.2f} ms at p99."
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="The master against the expert.")
    parser.add_argument("--games", type=int, default=100, help="a table; the first has thrice this")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    strength(arguments.games, arguments.seed)
    cost(arguments.seed)
