"""Seats of people who are away: the host frees one, or a rematch needs it."""

import pytest

from app.rooms.attendance import RELOAD_MS
from tests.support.fake_room import FakeHome, between_rounds, finished, playing

EIGHT = ("Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def vacancies(device):
    return [seat["vacant"] for seat in device.state["seats"]]


def with_bens_seat_freed():
    home, ana, ben, _cy = between_rounds("Ana", "Ben", "Cy")
    ben.drop()
    ana.do("free_seat", player="Ben")
    return home, ana, ana.state["seats"][1]["total"]


def test_in_the_lobby_the_seat_goes_and_its_player_can_still_get_into_the_locked_room():
    home = FakeHome()
    ana, ben, cy = home.seat("Ana", "Ben", "Cy")
    ana.do("set_room", locked=True)
    assert "free_seat" not in ana.state["you"]["may"]
    ben.drop()
    assert (ana.state["you"]["may_free"], cy.state["you"]["may_free"]) == (["Ben"], [])
    ana.do("free_seat", player="Ben")
    assert (ana.names, ana.state["you"]["removed"]) == (["Ana", "Cy"], [])
    assert home.join("Ben").seat == 2


def test_in_a_game_the_seat_falls_vacant_under_its_name_and_is_theirs_if_they_are_back_first():
    home, ana, total = with_bens_seat_freed()
    assert (ana.names[1], vacancies(ana)) == ("Ben", [False, True, False])
    assert (ana.state["seats"][1]["can_win"], ana.state["you"]["may_free"]) == (False, [])
    assert home.snapshot().seats[1].sitters[0].freed
    ben = home.join("Ben")
    assert (ben.seat, any(vacancies(ben)), ben.state["seats"][1]["total"]) == (1, False, total)


def test_whoever_takes_a_freed_seat_has_its_score_and_its_player_can_sit_again():
    home, ana, total = with_bens_seat_freed()
    home.join("Di").do("sit", seat=1)
    assert (ana.names, ana.state["seats"][1]["total"]) == (["Ana", "Di", "Cy"], total)
    ben = home.join("Ben")
    ben.do("sit")
    assert ben.names == ["Ana", "Di", "Cy", "Ben"]


def test_a_stand_in_stops_and_a_bot_can_be_given_the_seat():
    _home, ana, ben = playing("Ana", "Ben")
    ben.drop()
    ana.do("stand_in", seat=1, level="easy")
    ana.do("free_seat", player="Ben")
    assert vacancies(ana) == [False, True]
    ana.do("stand_in", seat=1, level="easy")
    assert (ana.names, ana.state["seats"][1]["players"]) == (["Ana", "Pretzel"], [])


def test_a_repeat_does_nothing_even_once_another_absent_player_has_the_seat():
    home, ana, _total = with_bens_seat_freed()
    ana.do("free_seat", player="Ben")
    di = home.join("Di")
    di.do("sit", seat=1)
    di.drop()
    before = home.snapshot()
    ana.do("free_seat", player="Ben")
    assert home.snapshot() == before
    assert ana.ask("free_seat", player="Nobody") == "no_such_player"


@pytest.mark.parametrize("start", [False, True])
def test_it_is_refused_once_the_player_is_back(start):
    home = FakeHome()
    ana, ben = home.seat("Ana", "Ben")
    if start:
        ana.do("start")
    ben.drop()
    ben = home.join("Ben")
    assert (ana.ask("free_seat", player="Ben"), ben.seat) == ("present", 1)


def test_the_seat_of_someone_who_stood_up_can_be_freed_while_they_watch():
    _home, ana, ben, _cy = between_rounds("Ana", "Ben", "Cy")
    ben.do("stand")
    ana.do("free_seat", player="Ben")
    assert vacancies(ana) == [False, True, False]
    ben.do("sit")
    assert (ben.seat, any(vacancies(ben))) == (1, False)


def test_half_of_a_pair_is_freed_and_the_partner_plays_on():
    home = FakeHome(preset="pairs")
    ana, ben, cy = home.seat("Ana", "Ben", "Cy")
    cy.do("sit", seat=1)
    ana.do("start")
    cy.drop()
    ana.do("free_seat", player="Cy")
    assert (ben.seat, any(vacancies(ben))) == (1, False)
    home.join("Di").do("sit", seat=1)
    assert ana.names == ["Ana", "Ben & Di"]


def test_a_duel_is_dealt_again_for_whoever_takes_a_freed_seat_but_not_for_its_player():
    home = FakeHome(game="duel")
    ana, ben = home.seat("Ana", "Ben")
    ana.do("start")
    ben.drop()
    ana.do("free_seat", player="Ben")
    home.join("Ben").drop()
    assert not ana.events("dealt_again")
    ana.do("free_seat", player="Ben")
    home.join("Cy").do("sit")
    assert len(ana.events("dealt_again")) == 1


def test_freeing_a_seat_after_the_game_changes_no_place():
    _home, ana, ben = finished("Ana", "Ben")
    result = ana.state["places"], ana.state["winner"]
    ben.drop()
    ana.do("free_seat", player="Ben")
    assert (ana.state["places"], ana.state["winner"]) == result
    ana.do("rematch")
    assert ana.names == ["Ana"]


def test_at_a_rematch_those_who_are_here_take_the_seats_of_those_longest_away():
    home, ana, ben, cy, di, *_ = playing(*EIGHT)
    ana.do("end_game")
    for away in (di, ben, cy):
        away.drop()
        home.clock.advance(RELOAD_MS)
    home.seat("Ivy", "Jo")
    ana.do("rematch")
    assert ana.names == ["Ana", "Cy", *EIGHT[4:], "Ivy", "Jo"]


def test_nobody_loses_a_seat_at_a_rematch_for_reloading_or_to_someone_who_chose_to_watch():
    home = FakeHome(game="duel")
    ana, cy = home.seat("Ana", "Cy")
    cy.do("stand")
    ben = home.join("Ben")
    ana.do("start")
    ana.do("end_game")
    ben.drop()
    home.clock.advance(RELOAD_MS)
    ana.do("rematch")
    assert ana.names == ["Ana", "Ben"]

    ben = home.join("Ben")
    ana.do("start")
    ana.do("end_game")
    home.join("Di")
    ben.drop()
    ana.do("rematch")
    assert ana.names == ["Ana", "Ben"]


def test_at_a_rematch_an_absent_partner_leaves_room_for_someone_to_pair_up():
    home = FakeHome(preset="pairs")
    ana, *_ = home.seat(*EIGHT)
    partner = home.join("Ivy")
    partner.do("sit", seat=1)
    ana.do("start")
    ana.do("end_game")
    partner.drop()
    home.clock.advance(RELOAD_MS)
    jo = home.join("Jo")
    ana.do("rematch")
    assert (ana.names, 1 in jo.state["you"]["may_at"]["sit"]) == (list(EIGHT), True)
