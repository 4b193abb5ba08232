"""Bots playing Dutch Blitz on a fake clock, through the interface that a room uses."""

from collections.abc import Mapping, Sequence
from random import Random

from app.games.about import Json
from app.games.blitz.about import OPTIONS, OWN_BLITZ_SIZE, OWN_WAIT
from app.games.blitz.bots import LEVELS, BlitzBot, Skill
from app.games.blitz.game import Blitz
from app.games.blitz.live import LiveRound
from app.games.blitz.playout import play_out
from app.games.blitz.rules import PRESETS, rules_for
from app.games.game import HouseRules, Result
from tests.support.winner import winner_of

BLITZ = Blitz()
DEALT = OWN_BLITZ_SIZE, OWN_WAIT  # the handicaps that the engine knows of
UNPLANNED = [skill for skill in LEVELS.values() if not skill.plans]

# A stand-in for someone who knows the rules and is in no hurry.
CASUAL = Skill(pace_ms=5000, reach_ms=1200, overlooks=0.2, fumbles=0.03)


def play_round(
    house: HouseRules,
    skills: Mapping[int, Skill],
    rng: Random,
    handicaps: Sequence[Json | None] | None = None,
    earlier: Sequence[Result] = (),
) -> LiveRound:
    """`skills` is by seat. A seat that is dealt in and has none is absent."""
    handicaps = handicaps or [{}] * len(skills)
    played = BLITZ.deal(house, handicaps, earlier, rng)
    played.attend(set(), skills.keys(), 0)
    rules = rules_for(house, len(handicaps))
    bots = {seat: BlitzBot(skill, rules, seat, rng) for seat, skill in skills.items()}
    return play_out(played, bots, rng)


def play_game(house: HouseRules, skills: Sequence[Skill], rng: Random) -> int:
    """The winner's seat."""
    results: list[Result] = []
    while (winner := winner_of(BLITZ, house, len(skills), results)) is None:
        result = play_round(house, dict(enumerate(skills)), rng, earlier=results).result
        assert result
        results.append(result)
    return int(winner)


def random_round(rng: Random) -> LiveRound:
    """Bots of the first four levels at any table, where some of the seats are absent."""
    house, handicaps = random_table(rng)
    dealt = [seat for seat, handicap in enumerate(handicaps) if handicap is not None]
    present = [seat for seat in dealt if rng.random() < 0.85] or dealt[:1]
    skills = {seat: rng.choice(UNPLANNED) for seat in present}
    return play_round(house, skills, rng, handicaps)


def random_table(rng: Random) -> tuple[HouseRules, list[Json | None]]:
    """Any options, and two to eight seats, of which some have handicaps and some sit out."""
    options: Json = {}
    for option in OPTIONS:
        values: Sequence[object] = list(option.choices) or [False, True]
        if option.kind == "number":
            values = range(option.low, option.high + 1, option.step)
        options[option.key] = rng.choice(values)
    handicaps: list[Json | None] = [
        {each.key: rng.randint(each.low, each.high) for each in DEALT if rng.random() < 0.2}
        for _ in range(rng.randint(2, 8))
    ]
    if len(handicaps) > 2 and rng.random() < 0.3:
        handicaps[rng.randrange(len(handicaps))] = None
    return HouseRules(rng.choice(list(PRESETS)), options), handicaps
