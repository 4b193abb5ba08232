from random import Random
from statistics import median

import pytest

from app.games.duel.grid import distance
from bench.duel import play_games
from tests.support.duel import FOLD, GAME, act, face_off, house, stake, table, turn

TRIPS, JUNK = "8h 8d 8c Qs 3s", "Jh 9d 7c 4s 2h"
OTHER = "Kc Tc 6d 5h As"


def choices(duel, level="expert", count=100):
    view = duel.view(duel.turn)
    bots = (GAME.bot(level, house(), duel.turn, Random(seed)) for seed in range(count))
    return [bot.choose(view) for bot in bots]


def gaps_after_a_turn(hand, level):
    def position():
        return act(table(hand, OTHER, tokens="e4 e8"), turn(), turn())

    return [distance(*act(position(), move).tokens) for move in choices(position(), level)]


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_a_bot_chases_with_a_good_hand_runs_with_a_bad_one_and_sometimes_bluffs(level):
    assert gaps_after_a_turn(TRIPS, level).count(1) >= 70
    with_junk = gaps_after_a_turn(JUNK, level)
    assert median(with_junk) > 4
    assert 1 <= with_junk.count(1) <= 30


def test_a_bot_keeps_the_cards_that_make_its_hand():
    for move in choices(table(TRIPS, OTHER)):
        assert not {play.card for play in move.plays} & {"8h", "8d", "8c"}


def test_a_bot_folds_junk_to_a_big_stake_but_never_to_one_chip():
    assert choices(act(face_off(OTHER, JUNK), stake(8))).count(FOLD) >= 90
    assert FOLD not in choices(act(face_off(OTHER, JUNK), stake(1)))
    assert FOLD not in choices(act(face_off(OTHER, "8h 8d 8c Qs Qh"), stake(8)))


def test_a_bot_waits_its_turn_and_then_thinks_but_beats_the_clock():
    duel = table(turn_s=1)
    north = GAME.bot("easy", house(turn_s=1), 1, Random(0))
    assert north.step(duel.view(1), 0).move is None
    act(duel, turn(), at=500)
    thinking = north.step(duel.view(1), 500)
    assert thinking.move is None
    assert 500 + thinking.wait_ms < duel.deadline()
    assert north.step(duel.view(1), 500 + thinking.wait_ms).move is not None


@pytest.mark.parametrize("level", GAME.about.bot_levels)
@pytest.mark.parametrize(
    "options",
    [{"no_limit": True, "chips": 4}, {"range": 3, "even_moves": "straight", "forced_duel": 0}],
)
def test_bots_finish_games_under_other_rules_and_are_never_refused(level, options):
    assert None not in play_games((level, level), 2, house(**options)).winners


def test_games_between_equal_bots_end_are_fair_and_have_a_real_chase():
    """The benchmark's 2,000 games narrow the first mover's share to 45–55%."""
    tally = play_games(("expert", "expert"), 60)
    assert None not in tally.winners
    assert 20 <= tally.first_mover_wins <= 40
    assert median(tally.turns) >= 3


def test_the_expert_beats_the_easy_bot():
    assert play_games(("expert", "easy"), 30).winners[0] >= 21
