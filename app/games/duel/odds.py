"""A bot's feel for cards: rules of thumb, fitted to simulated showdowns."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from app.games.duel.cards import HAND_SIZE, Card, height

# A rival who played this many cards last turn, and so kept the rest, holds about this promise.
PROMISE_AFTER_PLAYING = (0.74, 0.72, 0.76, 0.63, 0.53, 0.50)


def promise(kept: Sequence[Card]) -> float:
    """The chance that these cards, drawn up to five, beat a random hand at a showdown."""
    heights = tuple(sorted(map(height, kept)))
    return _promise(heights, one_suit=len({card[1] for card in kept}) == 1)


@cache  # a bot weighs 32 sets of cards a turn, and there are only some 10,000 shapes in all
def _promise(heights: tuple[int, ...], one_suit: bool) -> float:
    groups = sorted(((count, rank) for rank, count in Counter(heights).items()), reverse=True)
    shape = [count for count, _ in groups if count > 1]
    above_two = groups[0][1] - 2 if groups else 0
    singles = len(heights) - sum(shape)
    if shape == [4]:
        return 0.99
    if shape == [3, 2]:
        return 0.96
    if shape == [3]:
        return 0.84 + 0.005 * above_two - 0.005 * singles
    if shape == [2, 2]:
        return 0.53 + 0.021 * above_two - 0.03 * singles
    if shape == [2]:
        return 0.50 + 0.019 * above_two - 0.04 * singles
    high_cards = 0.50 + sum(0.006 * rank - 0.07 for rank in heights)
    towards_flush = {3: 0.55, 4: 0.69, 5: 0.89}.get(len(heights), 0) if one_suit else 0
    return max(high_cards, towards_flush, _towards_straight(heights))


def against(mine: float, theirs: float) -> float:
    """The chance that one promise beats another."""
    odds = (mine / (1 - mine) * (1 - theirs) / theirs) ** 1.25
    return float(odds / (1 + odds))


def _towards_straight(ranks: tuple[int, ...]) -> float:
    if ranks == (2, 3, 4, 5, 14):
        return 0.82
    if len(ranks) < HAND_SIZE - 1 or ranks[-1] - ranks[0] != len(ranks) - 1:
        return 0
    return 0.85 if len(ranks) == HAND_SIZE else 0.61
