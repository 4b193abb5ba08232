from random import Random

import pytest

from app.games.duel.cards import DECK
from app.games.duel.outcome import settle
from app.games.duel.pack import Showdown
from app.games.duel.ranking import best_hand
from app.words.language import language


def hand(cards):
    return best_hand(cards.split())


LADDER = [
    ("7h 5d 4c 3s 2h", "Seven high"),
    ("Ah Kd Qc Js 9h", "Ace high"),
    ("6h 6d 4c 3s 2h", "Pair of sixes"),
    ("9h 9d 5c 5s Ah", "Two pair, nines and fives"),
    ("2h 2d 2c Ks 9h", "Three twos"),
    ("5h 4d 3c 2s Ah", "Five-high straight"),
    ("6h 5d 4c 3s 2h", "Six-high straight"),
    ("Ah Kd Qc Js Th", "Ace-high straight"),
    ("Jh 9h 5h 3h 2h", "Jack-high flush"),
    ("3h 3d 3c Ks Kh", "Full house, threes over kings"),
    ("Qh Qd Qc Qs 2h", "Four queens"),
    ("5c 4c 3c 2c Ac", "Five-high straight flush"),
    ("As Ks Qs Js Ts", "Royal flush"),
]


@pytest.mark.parametrize(("cards", "name"), LADDER)
def test_a_hand_is_named_and_ordered_by_what_counts_most(cards, name):
    best = best_hand(sorted(cards.split()))
    assert best.name == name
    assert [card[0] for card in best.five] == [card[0] for card in cards.split()]


def test_each_kind_of_hand_beats_the_one_below_and_the_low_straight_is_the_lowest_straight():
    strengths = [hand(cards).strength for cards, _ in LADDER]
    assert strengths == sorted(set(strengths))


@pytest.mark.parametrize(("cards", "name"), LADDER[:-1])
def test_a_beaten_hand_is_named_in_the_middle_of_a_sentence(cards, name):
    assert hand(LADDER[-1][0]).why_it_beats(hand(cards)) == f"Royal flush beats {name.lower()}."


@pytest.mark.parametrize(
    ("cards", "english", "german"),
    [
        (
            "Ks Kh 4d 4c Ad",
            "Two pair, kings and fours, beats pair of jacks.",
            "Zwei Paare (Könige und Vieren)\xa0– ",
        ),
        ("Jd Jc Ad 4h 2s", "Pair of jacks each: the higher side card wins.", "Buben"),
        ("Jd Jc 9h 4h 2s", "Pair of jacks each. No chips move.", "Buben"),
    ],
)
def test_a_showdown_is_explained_in_each_readers_language(cards, english, german):
    hands = (("Js", "Jh", "9d", "4s", "2d"), tuple(cards.split()))
    view = settle(Showdown(hands=hands, flop=()), stake=1).view()
    assert view.why == english
    assert german in language("de").say(view.why)
    assert language("de").say(view.shown[0].name).endswith("Buben")


def test_a_straight_does_not_wrap_round_the_ace():
    assert hand("Qh Kd Ac 2s 3h").name == "Ace high"


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("8h 8d Ac 4s 2h", "8c 8s Kc Qs Jh"),
        ("8h 8d Ac 4s 3h", "8c 8s Ad 4h 2d"),
        ("9h 9d 5c 5s Kh", "9c 9s 5h 5d Qh"),
        ("Ah 9h 7h 5h 3h", "Ad 9d 7d 5d 2d"),
    ],
)
def test_kickers_part_hands_of_one_kind(better, worse):
    assert hand(better).strength > hand(worse).strength


def test_suits_and_a_sixth_card_never_part_equal_hands():
    assert hand("8h 8d Ac Ks Qh 7d 3c 2c").strength == hand("8c 8s Ad Kh Qd 4d 3c 2c").strength


@pytest.mark.parametrize(
    ("cards", "five"),
    [
        ("Kh Kd 9h 9c 5h Ks 2h 7h", "Kh Kd Ks 9h 9c"),  # eight cards can hold a flush as well
        ("Qh Qd 8c 8s 3h 3d 2c Jh", "Qh Qd 8c 8s Jh"),
        ("Ah 2d 3c 9s 9h 4d 5c Kh", "5c 4d 3c 2d Ah"),
        ("Ah 2d 3c 4s 5h 6d 7c Kh", "7c 6d 5h 4s 3c"),
    ],
)
def test_the_best_five_of_eight_are_picked(cards, five):
    assert hand(cards).five == tuple(five.split())


def test_showdowns_agree_with_a_second_library():
    from pokerkit import StandardHighHand  # a second to import, which is why only tests use it

    rng = Random(1)
    for _ in range(150):
        cards = rng.sample(DECK, 13)
        south, north = cards[:8], cards[5:]
        ours = [best_hand(south).strength, best_hand(north).strength]
        theirs = [StandardHighHand.from_game("".join(eight)) for eight in (south, north)]
        assert (ours[0] > ours[1], ours[0] == ours[1]) == (
            theirs[0] > theirs[1],
            theirs[0] == theirs[1],
        ), cards
