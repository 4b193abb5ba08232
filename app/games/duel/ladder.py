"""The steps that "Play now" climbs. A good player folds many duels, so only games count."""

from app.games.ladder import Ladder, Opponent

# The logarithms of the odds by which each level beats the last in `python -m bench.duel`, summed.
STRENGTHS = {"easy": 0.0, "medium": 0.58, "hard": 1.33, "expert": 1.65}

LADDER = Ladder(
    tuple(map(Opponent, STRENGTHS)),
    first_step=1,
    bots=1,
    edge=0.0,
    doubt=0.7,
    strength=lambda bot: STRENGTHS[bot.level],
)
