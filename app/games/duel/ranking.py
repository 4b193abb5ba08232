"""Poker hands: ranked by treys."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import get_args

import treys

from app.games.duel.cards import DECK, HAND_SIZE, Card, height
from app.games.duel.messages import HandKind, HandView
from app.games.duel.names import beats, hand_name
from app.words.phrase import Phrase

_EVALUATOR = treys.Evaluator()
_CODES: dict[Card, int] = {card: treys.Card.new(card) for card in DECK}
_KINDS: tuple[HandKind, ...] = get_args(HandKind)


@dataclass(frozen=True, slots=True)
class PokerHand:
    strength: int  # the higher wins
    five: tuple[Card, ...]  # what counts most comes first
    kind: HandKind

    @property
    def name(self) -> Phrase:
        return hand_name(self.kind, self.five)

    def why_it_beats(self, other: "PokerHand") -> Phrase:
        return beats(self.name, other.kind, other.five)

    def view(self, held: Sequence[Card]) -> HandView:
        return HandView(list(held), list(self.five), self.kind, self.name)


def best_hand(cards: Sequence[Card]) -> PokerHand:
    """The best five of five or more cards. Of two equal fives, the one with the earlier cards."""
    five = min(combinations(cards, HAND_SIZE), key=_place)
    place = _place(five)
    return PokerHand(-place, _in_order(five), _KINDS[_EVALUATOR.get_rank_class(place)])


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
