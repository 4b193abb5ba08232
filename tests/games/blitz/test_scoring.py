"""The ways in which families score."""

from random import Random

import pytest
from msgspec import to_builtins

from app.games.blitz.bots import LEVELS, BlitzBot
from app.games.blitz.layout import Layout
from app.games.blitz.messages import BlitzView, Call, Play
from app.games.blitz.rules import Rules
from app.games.blitz.stalls import stall_of
from app.games.blitz.table import Table
from app.scorepad.pad import Count, Entry, Pad, PadRound, PadSeat, PadSetup
from app.scorepad.sums import add_up

FAMILY = {"blitz_penalty": 1, "out_bonus": 10, "pile_bonus": 5}


def last_card_finishes_a_pile(**rules):
    mine = Layout(["R10"], [["G5"]], [], [], dutch=7)
    theirs = Layout(["B3", "B4", "B9"], [["G5"]], [], [], dutch=4)
    table = Table(Rules(**rules), {0: mine, 1: theirs}, ["R9"])
    table.apply(0, Play("R10", "dutch"))
    return table


def test_the_usual_score_has_no_extra_fields():
    scores = [to_builtins(last_card_finishes_a_pile().score(seat, 20)) for seat in (0, 1)]
    assert scores == [
        {"dutch": 8, "blitz_left": 0, "points": 8, "total": 28},
        {"dutch": 4, "blitz_left": 3, "points": -2, "total": 18},
    ]


def test_a_table_and_a_scorepad_agree_on_penalty_and_bonuses():
    scores = [last_card_finishes_a_pile(**FAMILY).score(seat) for seat in (0, 1)]
    assert [(s.penalty, s.piles, s.bonus, s.points) for s in scores] == [
        (0, 1, 15, 23),
        (-3, 0, 0, 1),
    ]
    counts = {"Ana": Count(dutch=8, blitz_left=0, piles=1), "Ben": Count(dutch=4, blitz_left=3)}
    setup = PadSetup(seats=[PadSeat(id=name, name=name) for name in counts], rules=FAMILY)
    pad = Pad(setup=setup, rounds=[PadRound(id="first", at=0, entry=Entry(counts=counts))])
    assert add_up(pad).results[0].scores == scores


def test_only_the_highest_card_finishes_a_pile():
    assert last_card_finishes_a_pile(highest=13, pile_bonus=5).score(0).piles == 0


@pytest.mark.parametrize(("caller", "points"), [(0, [23, 1]), (1, [13, 0])])
def test_the_bonus_for_going_out_takes_a_true_call(caller, points):
    table = last_card_finishes_a_pile(call="manual", **FAMILY)
    table.apply(caller, Call())
    assert [table.points(seat) for seat in (0, 1)] == points


def test_with_any_colour_a_hop_can_make_a_place_and_a_bot_finds_it():
    rules = Rules(building="any_colour", post_moves="card")
    layout = Layout(["Y2", "G6"], [["B7", "R6"], ["G7"]], [], [])
    table = Table(rules, {0: layout})
    assert stall_of(table, [0]) is None
    bot = BlitzBot(LEVELS["expert"], rules, 0, Random(1))
    for _ in range(12):
        view = BlitzView([], [], [layout.public()], None, None, [], 0, 0, None, None)
        if move := bot.step(view, 0).move:
            table.apply(0, move)
    assert layout.blitz == ["Y2"]
