"""What a seat can be honoured for, rarest first. Only cards that were shown are spoken of."""

from collections.abc import Iterator, Sequence

from app.games.duel.messages import DuelScore
from app.games.duel.ranking import best_hand
from app.games.game import Deed, Honour, Result
from app.words.phrase import Phrase, say, say_count

Results = Sequence[Result]
Deeds = Iterator[Deed]


def _scores(results: Results) -> Iterator[tuple[int, int, DuelScore]]:
    for number, result in enumerate(results, 1):
        for seat, score in enumerate(result.scores):
            if isinstance(score, DuelScore):
                yield seat, number, score


def _wins(results: Results) -> Deeds:
    for seat, number, score in _scores(results):
        if score.points > 0:
            yield Deed(seat, score.points, (number,), number)


def _hands(results: Results) -> Deeds:
    for seat, number, score in _scores(results):
        if score.shown and score.flop:
            hand = best_hand(f"{score.shown} {score.flop}".split())
            yield Deed(seat, hand.strength, (number,), number, hand.name)


def _comebacks(results: Results) -> Deeds:
    """From behind to ahead. The figure is the chips that were left."""
    for seat, number, score in _scores(results):
        rival, last = results[number - 1].scores[1 - seat], results[-1].scores[seat]
        if rival and last and 2 * score.total < score.total + rival.total < 2 * last.total:
            yield Deed(seat, score.total, tuple(range(number + 1, len(results) + 1)), number)


def _folds_forced(results: Results) -> Deeds:
    return (deed for deed in _wins(results) if results[deed.rounds[0] - 1].ended == "fold")


def _say_chips(deed: Deed) -> Phrase:
    return say_count(
        "Won {count} chip in duel {number}.",
        "Won {count} chips in duel {number}.",
        deed.figure,
        number=deed.number,
    )


def _say_hand(deed: Deed) -> Phrase:
    return say("{hand}, in duel {number}.", hand=deed.named, number=deed.number)


def _say_comeback(deed: Deed) -> Phrase:
    return say_count(
        "Was down to {count} chip after duel {number}.",
        "Was down to {count} chips after duel {number}.",
        deed.figure,
        number=deed.number,
    )


def _say_fold(deed: Deed) -> Phrase:
    return say("Won duel {number} without showing a card.", number=deed.number)


HONOURS = (
    Honour("comeback", say("Comeback"), "climb", _comebacks, _say_comeback, least=True),
    Honour("best_hand", say("Best hand"), "cards", _hands, _say_hand, unrivalled=True),
    Honour("biggest_win", say("Biggest win"), "star", _wins, _say_chips, unrivalled=True),
    Honour("poker_face", say("Poker face"), "target", _folds_forced, _say_fold),
    Honour("duel_won", say("Good duel"), "bolt", _wins, _say_chips),
    Honour("hand_shown", say("Cards on the table"), "heart", _hands, _say_hand),
)
