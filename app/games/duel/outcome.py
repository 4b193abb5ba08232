"""How a duel came out, for the table and for the scoresheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from app.games.duel.messages import DuelScore, Ending, OutcomeView, Role
from app.games.duel.pack import Showdown
from app.games.duel.ranking import PokerHand, best_hand
from app.words.phrase import Phrase, say

FOLD_COST = 1
FOLDED = say("Folded")


@dataclass(frozen=True, slots=True)
class DuelOutcome:
    ended: Ending
    winner: int | None = None
    won: int = 0
    showdown: Showdown | None = None
    best: Sequence[PokerHand] = ()

    def points(self, seat: int) -> int:
        return self.won if seat == self.winner else -self.won

    def view(self) -> OutcomeView:
        if self.showdown is None:
            return OutcomeView(self.ended, self.winner, self.won, flop=None, shown=None, why=None)
        shown = [best.view(hand) for hand, best in zip(self.showdown.hands, self.best, strict=True)]
        flop = list(self.showdown.flop)
        return OutcomeView(self.ended, self.winner, self.won, flop, shown, self._why())

    def _why(self) -> Phrase:
        if self.winner is None:
            return say("{hand} each. No chips move.", hand=self.best[0].name)
        return self.best[self.winner].why_it_beats(self.best[1 - self.winner])

    def score(self, seat: int, role: Role | None, stake: int, total: int) -> DuelScore:
        """As it is stored, so its `hand` is in plain English."""
        shown = flop = hand = None
        if self.showdown:
            shown, flop = " ".join(self.showdown.hands[seat]), " ".join(self.showdown.flop)
            hand = str(self.best[seat].name)
        elif self.ended == "fold" and seat != self.winner:
            hand = str(FOLDED)
        return DuelScore(role, stake, shown, flop, hand, points=self.points(seat), total=total)


def in_words(score: DuelScore) -> DuelScore:
    if score.shown and score.flop:
        return replace(score, hand=best_hand(f"{score.shown} {score.flop}".split()).name)
    return replace(score, hand=FOLDED) if score.hand else score


def fold(seat: int) -> DuelOutcome:
    return DuelOutcome("fold", 1 - seat, FOLD_COST)


def settle(showdown: Showdown, stake: int) -> DuelOutcome:
    best = [best_hand(hand + showdown.flop) for hand in showdown.hands]
    if best[0].strength == best[1].strength:
        return DuelOutcome("tie", None, 0, showdown, best)
    return DuelOutcome("showdown", int(best[1].strength > best[0].strength), stake, showdown, best)
