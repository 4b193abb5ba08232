"""Cards and poker hands, in a player's words."""

from collections.abc import Sequence

from app.games.duel.cards import Card
from app.games.duel.messages import HandKind
from app.words.phrase import Phrase, say

_RANKS = {
    "A": say("ace"),
    "2": say("two"),
    "3": say("three"),
    "4": say("four"),
    "5": say("five"),
    "6": say("six"),
    "7": say("seven"),
    "8": say("eight"),
    "9": say("nine"),
    "T": say("ten"),
    "J": say("jack"),
    "Q": say("queen"),
    "K": say("king"),
}
# These open a hand's name.
_HIGH_CARDS = {
    "A": say("Ace"),
    "2": say("Two"),
    "3": say("Three"),
    "4": say("Four"),
    "5": say("Five"),
    "6": say("Six"),
    "7": say("Seven"),
    "8": say("Eight"),
    "9": say("Nine"),
    "T": say("Ten"),
    "J": say("Jack"),
    "Q": say("Queen"),
    "K": say("King"),
}
_PLURALS = {
    "A": say("aces"),
    "2": say("twos"),
    "3": say("threes"),
    "4": say("fours"),
    "5": say("fives"),
    "6": say("sixes"),
    "7": say("sevens"),
    "8": say("eights"),
    "9": say("nines"),
    "T": say("tens"),
    "J": say("jacks"),
    "Q": say("queens"),
    "K": say("kings"),
}
_SUITS = {"s": say("spades"), "h": say("hearts"), "d": say("diamonds"), "c": say("clubs")}


def card_name(card: Card) -> Phrase:
    return say("{rank} of {suit}", rank=_RANKS[card[0]], suit=_SUITS[card[1]])


def hand_name(kind: HandKind, five: Sequence[Card]) -> Phrase:
    """`five` has what counts most first, so a second group of cards holds the fourth place."""
    high, ranks, others = _HIGH_CARDS[five[0][0]], _PLURALS[five[0][0]], _PLURALS[five[3][0]]
    match kind:
        case "royal_flush":
            return say("Royal flush")
        case "straight_flush":
            return say("{rank}-high straight flush", rank=high)
        case "four":
            return say("Four {ranks}", ranks=ranks)
        case "full_house":
            return say("Full house, {ranks} over {others}", ranks=ranks, others=others)
        case "flush":
            return say("{rank}-high flush", rank=high)
        case "straight":
            return say("{rank}-high straight", rank=high)
        case "three":
            return say("Three {ranks}", ranks=ranks)
        case "two_pair":
            return say("Two pair, {ranks} and {others}", ranks=ranks, others=others)
        case "pair":
            return say("Pair of {ranks}", ranks=ranks)
        case "high_card":
            return say("{rank} high", rank=high)


def beats(hand: Phrase, kind: HandKind, five: Sequence[Card]) -> Phrase:
    """The beaten hand is in the middle of its sentence, so each kind has a sentence of its own."""
    if hand == hand_name(kind, five):
        return say("{hand} each: the higher side card wins.", hand=hand)
    if "others" in hand.values:  # "Two pair, kings and fours, beats…": its aside is closed
        hand = say("before beats|{hand},", hand=hand)
    rank, ranks, others = _RANKS[five[0][0]], _PLURALS[five[0][0]], _PLURALS[five[3][0]]
    match kind:
        case "royal_flush" | "straight_flush":
            return say("{hand} beats {rank}-high straight flush.", hand=hand, rank=rank)
        case "four":
            return say("{hand} beats four {ranks}.", hand=hand, ranks=ranks)
        case "full_house":
            return say(
                "{hand} beats full house, {ranks} over {others}.",
                hand=hand,
                ranks=ranks,
                others=others,
            )
        case "flush":
            return say("{hand} beats {rank}-high flush.", hand=hand, rank=rank)
        case "straight":
            return say("{hand} beats {rank}-high straight.", hand=hand, rank=rank)
        case "three":
            return say("{hand} beats three {ranks}.", hand=hand, ranks=ranks)
        case "two_pair":
            return say(
                "{hand} beats two pair, {ranks} and {others}.",
                hand=hand,
                ranks=ranks,
                others=others,
            )
        case "pair":
            return say("{hand} beats pair of {ranks}.", hand=hand, ranks=ranks)
        case "high_card":
            return say("{hand} beats {rank} high.", hand=hand, rank=rank)
