"""Photo finishes: two seats reach for one Dutch pile, and the second finds it taken."""

from dataclasses import dataclass, field

from app.games.blitz.cards import Card

RACE_MS = 1000


@dataclass(frozen=True, slots=True)
class PhotoFinish:
    at: int  # when the winner's card landed
    card: Card
    winner: int
    loser: int
    margin_ms: int


@dataclass(slots=True)
class Races:
    # A seat has one of each card, so trying it again is the same race. (loser, card, at) -> race
    _finishes: dict[tuple[int, Card, int], PhotoFinish] = field(default_factory=dict)
    _landings: dict[Card, tuple[int, int]] = field(default_factory=dict)  # card -> (seat, at)
    landings: list[tuple[int, int]] = field(default_factory=list)  # every (seat, at), in order

    @property
    def finishes(self) -> list[PhotoFinish]:
        return list(self._finishes.values())

    def landed(self, seat: int, card: Card, at: int) -> None:
        self._landings[card] = seat, at
        self.landings.append((seat, at))

    def missed(self, seat: int, card: Card, at: int) -> PhotoFinish | None:
        """No Dutch pile took this card. Did another seat's twin of it just take the last one?"""
        if card not in self._landings:
            return None
        winner, landed_at = self._landings[card]
        if at - landed_at > RACE_MS:
            return None
        finish = PhotoFinish(landed_at, card, winner, seat, at - landed_at)
        self._finishes.setdefault((seat, card, landed_at), finish)
        return finish
