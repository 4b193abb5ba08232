"""How a duel came out, for the table and for the scoresheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from app.games.about import Json
from app.games.duel.hands import Hand, best_hand
from app.games.duel.pack import Showdown

FOLD_COST = 1


@dataclass(frozen=True, slots=True)
class Outcome:
    ended: Literal["showdown", "tie", "fold", "abandoned"]
    winner: int | None = None
    won: int = 0
    showdown: Showdown | None = None
    best: Sequence[Hand] = ()

    def points(self, seat: int) -> int:
        return self.won if seat == self.winner else -self.won

    def view(self) -> Json:
        view: Json = {"ended": self.ended, "winner": self.winner, "won": self.won}
        if self.showdown is None:
            return view | {"flop": None, "shown": None}
        shown = [
            {"hand": list(hand), "five": list(best.five), "name": best.name}
            for hand, best in zip(self.showdown.hands, self.best, strict=True)
        ]
        return view | {"flop": list(self.showdown.flop), "shown": shown}

    def columns(self, seat: int) -> Json:
        """What the scoresheet says of a seat's cards."""
        if self.showdown is None:
            folded = self.ended == "fold" and seat != self.winner
            return {"shown": None, "flop": None, "hand": "Folded" if folded else None}
        return {
            "shown": " ".join(self.showdown.hands[seat]),
            "flop": " ".join(self.showdown.flop),
            "hand": self.best[seat].name,
        }


def fold(seat: int) -> Outcome:
    return Outcome("fold", 1 - seat, FOLD_COST)


def settle(showdown: Showdown, stake: int) -> Outcome:
    best = [best_hand(hand + showdown.flop) for hand in showdown.hands]
    if best[0].strength == best[1].strength:
        return Outcome("tie", None, 0, showdown, best)
    return Outcome("showdown", int(best[1].strength > best[0].strength), stake, showdown, best)
