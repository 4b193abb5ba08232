from random import Random

import pytest

from app.games.blitz.daily import PLAYER, STEADY, is_lively, lively_deal, try_out
from tests.support.daily import quick_deal


def test_a_secret_gives_one_deal_and_another_secret_another():
    assert lively_deal("one") == lively_deal("one")
    assert lively_deal("one")["decks"][PLAYER] != lively_deal("two")["decks"][PLAYER]


@pytest.mark.parametrize("secret", "abcd")
def test_a_chosen_deal_flows_in_rounds_that_it_was_not_chosen_by(secret):
    deal = lively_deal(secret)
    rounds = [try_out(deal, STEADY, Random(seed)) for seed in range(10)]
    assert sum(each.table.ended == "blitz" and not each.remedies for each in rounds) >= 9
    assert sum(each.table.layouts[PLAYER].dutch for each in rounds) >= 70


def test_a_walkover_is_not_lively():
    assert not is_lively(quick_deal(), Random(1))


def test_a_table_that_is_stuck_from_the_start_is_not_lively():
    deal = quick_deal()
    deal["decks"][PLAYER] = deal["decks"][1]
    assert try_out(deal, STEADY, Random(1)).remedies
    assert not is_lively(deal, Random(1))
