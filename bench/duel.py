"""Is Duel Poker fair, finite and a real chase? Seeded games between bots, with no clock.

python -m bench.duel [--games 2000]
"""

import argparse
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random
from statistics import median, quantiles

from app.games.duel.game import DuelPoker
from app.games.game import HouseRules, Refusal, Result
from tests.support.winner import winner_of

GAME = DuelPoker()
STANDARD = HouseRules("standard")
ENDLESS = 1000  # duels in a game, or turns in a chase


@dataclass
class Tally:
    winners: Counter[int | None] = field(default_factory=Counter)
    first_mover_wins: int = 0
    duels: list[int] = field(default_factory=list)  # a game
    turns: list[int] = field(default_factory=list)  # a duel, both players' together
    endings: Counter[str] = field(default_factory=Counter)
    thinking_ms: list[float] = field(default_factory=list)


def play_games(levels: tuple[str, str], games: int, house: HouseRules = STANDARD) -> Tally:
    tally = Tally()
    for seed in range(games):
        _play_game(levels, house, Random(seed), tally)
    return tally


def _play_game(levels: tuple[str, str], house: HouseRules, rng: Random, tally: Tally) -> None:
    results: list[Result] = []
    first = winner = None
    while winner is None and len(results) < ENDLESS:
        duel = GAME.deal(house, [{}, {}], results, rng)
        bots = [GAME.bot(level, house, seat, rng) for seat, level in enumerate(levels)]
        first = duel.first if first is None else first
        while duel.result is None:
            began = time.thread_time()
            move = bots[duel.turn].choose(duel.view(duel.turn))
            news = duel.apply(duel.turn, move, at=0)
            tally.thinking_ms.append((time.thread_time() - began) * 1000)
            if isinstance(news, Refusal):
                raise AssertionError(f"A bot's {move} was refused: {news}")
            if duel.turns > ENDLESS:
                raise AssertionError(f"An endless chase: {duel.view(None)}")
        results.append(duel.result)
        tally.turns.append(duel.turns)
        tally.endings[duel.result.ended] += 1
        winner = winner_of(GAME, house, 2, results)
    tally.winners[winner] += 1
    tally.first_mover_wins += winner == first
    tally.duels.append(len(results))


def balance(level: str, games: int) -> str:
    tally = play_games((level, level), games)
    return (
        f"{level:7} {games - tally.winners[None]:5} {tally.first_mover_wins / games:12.1%}"
        f" {median(tally.turns):13g} {median(tally.duels):15g} {max(tally.duels):5}"
        f" {tally.endings['fold'] / len(tally.turns):6.0%}"
        f" {quantiles(tally.thinking_ms, n=100)[-1]:6.1f} ms"
    )


def ladder(weaker: str, stronger: str, games: int) -> str:
    wins = play_games((stronger, weaker), games).winners[0]
    return f"{stronger} beats {weaker} in {wins / games:.0%} of {games} games"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games = parser.parse_args().games
    levels = GAME.about.bot_levels
    print(f"{games} games a level")
    print("level   ended  first mover  turns a duel  duels (median, most)  folds  move p99")
    with ProcessPoolExecutor() as pool:
        rows = [pool.submit(balance, level, games) for level in levels]
        rows += [pool.submit(ladder, *pair, max(1, games // 4)) for pair in pairwise(levels)]
        for row in rows:
            print(row.result(), flush=True)


if __name__ == "__main__":
    main()
