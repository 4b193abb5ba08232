"""Where the 52 cards are: as the dealer knows it, or as an onlooker does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from app.games.about import BadInput, Json
from app.games.duel.cards import DECK, FLOP_SIZE, HAND_SIZE, Card
from app.games.duel.ranking import best_hand

Shuffle = Callable[[list[Card]], list[Card]]


@dataclass(frozen=True, slots=True)
class Showdown:
    hands: list[list[Card]]
    flop: list[Card]


class Pack(Protocol):
    discards: list[Card]

    def hand(self, seat: int) -> list[Card] | None: ...

    def holds(self, seat: int, card: Card) -> bool: ...

    def exchange(self, seat: int, played: Sequence[Card]) -> None:
        """Discard these cards, and draw back up to five."""

    def show(self) -> Showdown: ...

    def deal_notes(self) -> Json:
        """What a record needs in order to set this pack up again."""

    def move_notes(self) -> Json:
        """What a record must add to the move just made."""


def deck_left(pack: Pack) -> int:
    """Before any flop."""
    return len(DECK) - 2 * HAND_SIZE - len(pack.discards)


class DealtPack:
    """Every card is known. The deck lists its top card first."""

    def __init__(self, hands: list[list[Card]], deck: list[Card], shuffle: Shuffle) -> None:
        self.hands = [list(hand) for hand in hands]
        self.deck = list(deck)
        self.discards: list[Card] = []
        self._deal: Json = {"hands": hands, "deck": deck}
        self._shuffle = shuffle
        self._notes: Json = {}

    def hand(self, seat: int) -> list[Card]:
        return list(self.hands[seat])

    def holds(self, seat: int, card: Card) -> bool:
        return card in self.hands[seat]

    def exchange(self, seat: int, played: Sequence[Card]) -> None:
        self.discards += played
        kept = [card for card in self.hands[seat] if card not in played]
        self.hands[seat] = kept + self._draw(len(played))

    def show(self) -> Showdown:
        # Sorted, because the order of a hand tells the order of the deck.
        hands = [list(best_hand(sorted(hand)).five) for hand in self.hands]
        return Showdown(hands, self._draw(FLOP_SIZE))

    def deal_notes(self) -> Json:
        return self._deal

    def move_notes(self) -> Json:
        notes, self._notes = self._notes, {}
        return notes

    def _draw(self, count: int) -> list[Card]:
        if len(self.deck) < count:
            self.deck, self.discards = self._shuffle(self.deck + self.discards), []
            self._notes = {"deck": list(self.deck)}
        drawn, self.deck = self.deck[:count], self.deck[count:]
        return drawn


class SeenPack:
    """Only cards that were face up are known: the pack of a published record."""

    def __init__(self, showdown: Showdown | None) -> None:
        self.discards: list[Card] = []
        self._showdown = showdown

    def hand(self, seat: int) -> None:
        return None

    def holds(self, seat: int, card: Card) -> bool:
        return card not in self.discards

    def exchange(self, seat: int, played: Sequence[Card]) -> None:
        runs_short = deck_left(self) < len(played)
        self.discards = [] if runs_short else [*self.discards, *played]

    def show(self) -> Showdown:
        if self._showdown is None:
            raise BadInput("A showdown needs the deal, or the hands shown and the flop.")
        hands, flop = self._showdown.hands, self._showdown.flop
        in_hands = {*hands[0], *hands[1]}.intersection(self.discards)
        if deck_left(self) < FLOP_SIZE:
            self.discards = []
        if discarded := in_hands | set(flop).intersection(self.discards):
            raise BadInput(f"{min(discarded)} is shown, but it was discarded.")
        return self._showdown

    def deal_notes(self) -> Json:
        if self._showdown is None:
            return {"hands": None, "deck": None}
        shown, flop = self._showdown.hands, self._showdown.flop
        return {"hands": None, "deck": None, "shown": shown, "flop": flop}

    def move_notes(self) -> Json:
        return {}
