"""Poker hands: ranked by treys, named in a player's words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import treys

from app.games.duel.cards import DECK, HAND_SIZE, Card, height, rank_name

_EVALUATOR = treys.Evaluator()
_CODES: dict[Card, int] = {card: treys.Card.new(card) for card in DECK}

# By treys's rank class. `first` is the rank that leads the hand, `last` the one that follows it.
_NAMES = (
    "Royal flush",
    "{first}-high straight flush",
    "Four {firsts}",
    "Full house, {firsts} over {lasts}",
    "{first}-high flush",
    "{first}-high straight",
    "Three {firsts}",
    "Two pair, {firsts} and {lasts}",
    "Pair of {firsts}",
    "{first} high",
)


@dataclass(frozen=True, slots=True)
class Hand:
    strength: int  # the higher wins
    five: tuple[Card, ...]  # what counts most comes first
    name: str


def best_hand(cards: Sequence[Card]) -> Hand:
    """The best five of five or more cards. Of two equal fives, the one with the earlier cards."""
    five = min(combinations(cards, HAND_SIZE), key=_place)
    place = _place(five)
    ordered = _in_order(five)
    first, last = rank_name(ordered[0]), rank_name(ordered[3])
    name = _NAMES[_EVALUATOR.get_rank_class(place)].format(
        first=first, firsts=_plural(first), lasts=_plural(last)
    )
    return Hand(-place, ordered, name.capitalize())


def _place(five: Sequence[Card]) -> int:
    """From 1, a royal flush, to 7462."""
    place: int = _EVALUATOR.evaluate([_CODES[card] for card in five], [])
    return place


def _in_order(five: Sequence[Card]) -> tuple[Card, ...]:
    counts = Counter(card[0] for card in five)
    ordered = sorted(five, key=lambda card: (counts[card[0]], height(card)), reverse=True)
    if set(counts) == set("A2345"):
        ordered.append(ordered.pop(0))
    return tuple(ordered)


def _plural(rank: str) -> str:
    return "sixes" if rank == "six" else f"{rank}s"
