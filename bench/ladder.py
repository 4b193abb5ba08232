"""Does "Play now" give everyone about half their games? Modelled players climb its ladder.

    python -m bench.ladder [--steps]

It is seeded, and the same on any machine.
"""

import argparse
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from math import log
from random import Random
from statistics import fmean, median_low

from msgspec import to_builtins

from app.games.blitz.about import BOT_SPEED, FULL_SPEED
from app.games.blitz.bots import LEVELS, Skill
from app.games.blitz.ladder import LADDER
from app.games.blitz.rules import PRESETS
from app.games.game import HouseRules
from app.games.ladder import Meeting, Opponent
from app.results.places import Scoreline
from bench.simulation import CASUAL, play_round

SETTLING_GAMES = 5
PLAYERS = {
    "very slow": Skill(pace_ms=12_000, reach_ms=2500, overlooks=0.45, fumbles=0.05),
    "slow": Skill(pace_ms=8000, reach_ms=1800, overlooks=0.3, fumbles=0.05),
    "casual": CASUAL,
    "steady": Skill(pace_ms=3200, reach_ms=900, overlooks=0.12, fumbles=0.02),
    "thoughtful": Skill(pace_ms=2400, reach_ms=800, overlooks=0.05, fumbles=0.01, plans=True),
    "hasty": Skill(pace_ms=1300, reach_ms=500, overlooks=0.35, fumbles=0.08),
    "quick": Skill(pace_ms=1050, reach_ms=500, overlooks=0.08, fumbles=0.02),
    "very quick": Skill(pace_ms=650, reach_ms=380, overlooks=0.05, fumbles=0.02),
}


@dataclass(frozen=True, slots=True)
class Outing:
    step: int
    won: bool


class Rounds:
    """One player's rounds at each step. Past `kept` of them, the old ones are drawn from again.

    That is sound since no bot knows the totals, so a round is the same wherever in a game it falls.
    """

    def __init__(self, player: Skill, kept: int, rng: Random) -> None:
        self._player = player
        self._kept = kept
        self._rng = rng
        self._played: dict[int, list[tuple[list[int], bool]]] = defaultdict(list)

    def draw(self, step: int) -> tuple[list[int], bool]:
        """Each seat's points, the player's first, and whether the ladder would count them."""
        played = self._played[step]
        if len(played) == self._kept:
            return self._rng.choice(played)
        skills = [self._player, *map(skill_of, LADDER.opponents(step))]
        result = play_round(HouseRules("classic"), dict(enumerate(skills)), self._rng).result
        assert result
        assert LADDER.round_counts
        counts = LADDER.round_counts(to_builtins(result.scores[0]), {})
        played.append((list(result.points().values()), counts))
        return played[-1]


def skill_of(bot: Opponent) -> Skill:
    return LEVELS[bot.level].at_speed(bot.handicap.get(BOT_SPEED.key, FULL_SPEED))


def career(rounds: Rounds, games: int) -> list[Outing]:
    """A newcomer presses "Play now" again and again, and plays each game out."""
    meetings: list[Meeting] = []
    outings = []
    for _ in range(games):
        step = LADDER.step_after(meetings)
        bots = LADDER.opponents(step)
        totals, winner = [0] * (1 + len(bots)), None
        while winner is None or totals[winner] < PRESETS["classic"].target:
            points, counts = rounds.draw(step)
            if counts:
                leads = [points[0] - theirs for theirs in points[1:]]
                meetings.insert(0, Meeting(list(zip(bots, leads, strict=True))))
            totals = [sum(both) for both in zip(totals, points, strict=True)]
            winner = Scoreline(totals=dict(enumerate(totals))).leader(len(totals))
        outings.append(Outing(step, winner == 0))
    return outings


def settling(names: list[str], careers: int, games: int, kept: int, seed: int) -> None:
    print("| Player | One action every | Misses | Step in games 2, 3 and 4 | Usual step | Wins |")
    print("|---|---|---|---|---|---|")
    for name in names:
        player = PLAYERS[name]
        rounds = Rounds(player, kept, Random(f"{seed} {name}"))
        played = [career(rounds, SETTLING_GAMES + games) for _ in range(careers)]
        early = ", ".join(str(median_low(each[game].step for each in played)) for game in (1, 2, 3))
        settled = [outing for each in played for outing in each[SETTLING_GAMES:]]
        print(
            f"| {name} | {player.pace_ms / 1000:g} s | {player.overlooks:.0%} | {early}"
            f" | {median_low(each.step for each in settled)}"
            f" | {fmean(each.won for each in settled):.0%} |",
            flush=True,
        )


def gaps(rounds: int, seed: int) -> None:
    """What the ladder takes each step to be worth, beside what play shows."""
    print("| Step | Against | Lead assumed | Lead measured |\n|---|---|---|---|")
    for step, (weaker, stronger) in enumerate(pairwise(LADDER.steps), 1):
        table = Rounds(skill_of(stronger), rounds, Random(f"{seed} {step}"))
        points = [table.draw(step)[0] for _ in range(rounds)]
        ahead = fmean((own > bot) + (own == bot) / 2 for own, *bots in points for bot in bots)
        assumed = (LADDER.strength(stronger) or 0) - (LADDER.strength(weaker) or 0)
        measured = log(ahead / (1 - ahead))
        print(f"| {step + 1} | {step} | {assumed:.2f} | {measured:.2f} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Modelled players on the ladder of bots.")
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=list(PLAYERS))
    parser.add_argument("--careers", type=int, default=40, help="for each player")
    parser.add_argument("--games", type=int, default=25, help="a career, once it has settled")
    parser.add_argument("--rounds", type=int, default=300, help="for each player and step")
    parser.add_argument("--steps", action="store_true", help="measure the gaps between steps")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.steps:
        gaps(arguments.rounds, arguments.seed)
    else:
        settling(
            arguments.players, arguments.careers, arguments.games, arguments.rounds, arguments.seed
        )
