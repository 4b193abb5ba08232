"""Asking for a seat from another device."""

import pytest

from app.rooms.attendance import RELOAD_MS
from app.rooms.timeouts import CLAIM_LAPSES_MS
from tests.support.fake_room import PATIENCE, FakeHome, between_rounds, finished, playing


def claimed(home, judge, player, claimant="Tablet", **how):
    tablet = home.join(claimant, **how)
    tablet.do("claim", player=player)
    judge.do("answer_claim", claimant=claimant, allow=True)
    return tablet


def duel(**rules):
    home = FakeHome(game="duel", turn_s=0, **rules)
    ana, ben = home.seat("Ana", "Ben")
    ana.do("start")
    return home, ana, ben


def test_a_connected_player_answers_for_their_own_seat():
    home, ana, ben, cy = playing("Ana", "Ben", "Cy")
    tablet = home.join("Tablet")
    tablet.do("claim", player="Ben")
    assert ana.state["claims"][0]["judges"] == ["Ben"]
    for judge in (ana, cy, tablet):
        assert judge.ask("answer_claim", claimant="Tablet", allow=True) == "not_host"
    ben.do("answer_claim", claimant="Tablet", allow=True)
    assert tablet.answer(tablet.move(do="flip"))["seat"] == 1
    assert ben.answer(ben.move(do="flip"))["reason"] == "not_seated"
    assert home.join("Ben").seat is None


def test_the_host_answers_for_someone_who_is_away():
    home, ana, ben, cy = playing("Ana", "Ben", "Cy")
    ben.drop()
    home.join("Tablet").do("claim", player="Ben")
    assert cy.ask("answer_claim", claimant="Tablet", allow=True) == "not_host"
    ana.do("answer_claim", claimant="Tablet", allow=True)
    assert (ana.names, ana.sitters) == (["Ana", "Ben", "Cy"], ["Ana", "Tablet", "Cy"])
    assert ana.ask("answer_claim", claimant="Tablet", allow=True) == "no_such_claim"


def test_the_owners_seat_brings_the_room_until_the_old_device_is_back():
    home, ana, ben = playing("Ana", "Ben")
    ana.drop()
    tablet = claimed(home, ben, "Ana")
    assert (tablet.seat, tablet.state["host"], tablet.state["owner"]) == (0, "Tablet", "Tablet")
    assert home.join("Ana").state["host"] == "Ana"


def test_an_owner_who_agrees_to_a_claim_hands_the_room_over_with_the_seat():
    home, ana, _ben = playing("Ana", "Ben")
    tablet = claimed(home, ana, "Ana")
    assert (tablet.state["host"], tablet.state["owner"]) == ("Tablet", "Tablet")


def test_a_claim_in_the_lobby_gives_up_the_new_devices_own_seat():
    home = FakeHome()
    ana, ben, _cy = home.seat("Ana", "Ben", "Cy")
    claimed(home, ben, "Ben")
    assert ana.sitters == ["Ana", "Tablet", "Cy"]


def test_a_duel_is_dealt_again_when_someone_else_gives_a_seat_away():
    home, ana, ben = duel()
    before = ben.state["table"]
    ben.drop()
    tablet = claimed(home, ana, "Ben")
    tables = [state["table"] for state in tablet.messages("state") if state["you"]["seat"] == 1]
    assert {table["round"] for table in tables} == {before["round"] + 1}
    assert tables[-1]["mine"]["hand"] != before["mine"]["hand"]
    assert (ana.state["round_number"], ana.events("dealt_again")[0]["seat"]) == (1, 1)


def test_a_duel_goes_on_when_its_player_moves_their_own_seat():
    home, _ana, ben = duel()
    mine = ben.state["table"]["mine"]
    assert claimed(home, ben, "Ben").state["table"]["mine"] == mine


def test_a_duel_is_dealt_again_when_a_seat_that_was_given_away_comes_back():
    home, ana, ben = duel()
    ben.drop()
    tablet = claimed(home, ana, "Ben")
    assert home.snapshot().on_trust == {"Tablet"}
    ben = claimed(home, tablet, "Tablet", claimant="Ben")
    assert (ben.seat, ben.state["table"]["round"]) == (1, 3)


def chips(device):
    return [seat["total"] for seat in device.state["seats"]]


@pytest.mark.parametrize("paused", [False, True])
def test_each_new_deal_after_a_seats_first_costs_it_a_fold(paused):
    home, ana, ben = duel()
    ben.drop()
    holder = claimed(home, ana, "Ben")
    assert chips(ana) == [10, 10]
    if paused:
        ana.do("pause")
    for lost, heir in enumerate(["Laptop", "Phone"], 1):
        holder = claimed(home, holder, holder.id, claimant=heir)
        assert (chips(ana), ana.phase == "paused") == ([10 + lost, 10 - lost], paused)
    assert [event["folded"] for event in ana.events("dealt_again")] == [False, True, True]
    rounds = [sheet.round for sheet in home.save().sheets if sheet.round]
    replayed = [home.parts.game.replay(each.record).summary["points"] for each in rounds]
    assert replayed == [[1, -1], [1, -1]]
    assert rounds[0].played_by[1].players == ["Tablet"]


def test_a_fold_can_end_the_game_unseen_and_the_next_game_has_a_free_deal_again():
    home, ana, ben = duel(chips=2)
    ben.drop()
    holder = claimed(home, ana, "Ben")
    for heir in ("Laptop", "Phone"):
        holder = claimed(home, holder, holder.id, claimant=heir)
    assert (ana.phase, ana.state["winner"], holder.state["table"]["mine"]) == ("finished", 0, None)
    ana.do("rematch")
    ana.do("start")
    claimed(home, holder, holder.id, claimant="Watch")
    assert chips(ana) == [2, 2]


def given_away(home, ana, ben):
    ben.drop()
    return claimed(home, ana, "Ben")


def removed_and_taken(home, ana, _ben):
    ana.do("remove", player="Ben")
    tablet = home.join("Tablet")
    tablet.do("sit")
    ana.do("readmit", player="Ben")
    return tablet


@pytest.mark.parametrize("take_the_seat", [given_away, removed_and_taken])
@pytest.mark.parametrize("heirs", [["Ben"], ["Phone"], ["Laptop", "Phone", "Ben"]])
def test_an_opponent_who_has_held_a_duels_seat_never_passes_on_the_hand(take_the_seat, heirs):
    home, ana, ben = duel()
    holder = take_the_seat(home, ana, ben)
    for heir in heirs:
        seen = holder.state["table"]["round"]
        holder = claimed(home, holder, holder.id, claimant=heir)
        assert (holder.seat, holder.state["table"]["round"]) == (1, seen + 1)


def test_when_two_ask_for_one_seat_the_other_is_told():
    home, _ana, ben = playing("Ana", "Ben")
    phone = home.join("Phone")
    phone.do("claim", player="Ben")
    claimed(home, ben, "Ben")
    assert (phone.state["claims"], phone.state["you"]["claim_refused"]) == ([], "Ben")


def test_a_claimant_is_told_when_the_seats_player_is_removed():
    home, ana, _ben = between_rounds("Ana", "Ben")
    phone = home.join("Phone")
    phone.do("claim", player="Ben")
    ana.do("remove", player="Ben")
    assert (phone.state["claims"], phone.state["you"]["claim_refused"]) == ([], "Ben")


def test_moving_ones_own_seat_there_and_back_is_no_way_out_of_a_bad_hand():
    home, _ana, ben = duel()
    tablet = claimed(home, ben, "Ben")
    assert claimed(home, tablet, "Tablet", claimant="Ben").state["table"]["round"] == 1


def test_dealing_again_ends_neither_a_pause_nor_a_hold():
    home, ana, ben = duel()
    ana.do("set_room", hold=True)
    ana.do("pause")
    ben.drop()
    state = claimed(home, ana, "Ben").state
    assert (state["table"]["round"], state["paused_by"], state["hold"]) == (2, "Ana", True)


def test_taking_over_a_duels_bot_does_not_show_its_hand():
    home = FakeHome(game="duel")
    ana = home.join("Ana")
    ana.do("add_bot", level="easy")
    ana.do("start")
    tablet = home.join("Tablet")
    tablet.do("sit", seat=1)
    assert (tablet.seat, tablet.state["table"]["round"]) == (1, 2)


def test_a_claim_after_the_end_moves_neither_the_sheet_nor_the_win():
    home, *devices = finished("Ana", "Ben")
    winner = devices[devices[0].state["winner"]]
    home.save()
    tablet = claimed(home, winner, winner.id)
    assert home.save().sheets == []
    assert tablet.state["tally"] == [{"name": winner.id, "wins": 1}]


def test_each_round_records_who_was_at_each_seat():
    home, ana, ben = between_rounds("Ana", "Ben")
    ana.do("add_bot", level="easy")
    ana.do("start")
    tablet = claimed(home, ben, "Ben")
    home.play_round(ana, tablet)
    ana.do("start")
    cy = home.join("Cy")
    cy.do("sit", seat=2)
    home.play_round(ana, tablet, cy)
    rounds = [sheet.round for sheet in home.save().sheets if sheet.round]
    assert [[(seat.players, seat.bot) for seat in each.played_by] for each in rounds] == [
        [(["Ana"], None), (["Ben"], None)],
        [(["Ana"], None), (["Ben", "Tablet"], None), ([], "easy")],
        [(["Ana"], None), (["Tablet"], None), (["Cy"], "easy")],
    ]


def test_a_lone_player_needs_nobodys_word_once_the_old_device_has_gone():
    home = FakeHome()
    phone = home.join("Ana")
    phone.do("add_bot", level="easy")
    phone.do("start")
    tablet = home.join("Tablet")
    tablet.do("claim", player="Ana")
    phone.drop()
    home.clock.advance(RELOAD_MS - 1)
    assert tablet.seat is None
    home.clock.advance(1)
    assert (tablet.seat, tablet.state["host"]) == (0, "Tablet")


def test_with_everyone_else_away_a_claimant_waits_to_become_host():
    home, ana, ben = between_rounds("Ana", "Ben")
    ana.drop()
    ben.drop()
    tablet = home.join("Tablet")
    tablet.do("claim", player="Ben")
    home.clock.advance(PATIENCE.host_away_ms - 1)
    assert (tablet.seat, tablet.state["claims"][0]["judges"]) == (None, [])
    home.clock.advance(1)
    tablet.do("answer_claim", claimant="Tablet", allow=True)
    assert tablet.seat == 1


def test_the_old_device_is_told_and_is_offered_its_seat_back_but_no_second_one():
    home, ana, ben = between_rounds("Ana", "Ben")
    ben.drop()
    tablet = claimed(home, ana, "Ben", called="ben")
    phone = home.join("Ben")
    assert phone.state["you"]["seat_moved_to"] == "Tablet"
    assert phone.ask("sit", seat=2) == "seated"
    phone.do("claim", player="Tablet")
    tablet.do("answer_claim", claimant="Ben", allow=True)
    assert (phone.seat, phone.state["you"]["seat_moved_to"]) == (1, None)
    assert tablet.state["you"]["seat_moved_to"] == "Ben"


def test_a_request_and_its_refusal_both_outlast_a_reload():
    home, _ana, ben = playing("Ana", "Ben")
    tablet = home.join("Tablet")
    tablet.do("claim", player="Ben")
    tablet.drop()
    ben.do("answer_claim", claimant="Tablet", allow=False)
    tablet = home.join("Tablet")
    assert (tablet.state["claims"], tablet.state["you"]["claim_refused"]) == ([], "Ben")
    tablet.do("claim", player=None)
    assert tablet.state["you"]["claim_refused"] is None


def test_a_request_lapses_once_its_maker_has_gone():
    home, ana, _ben = between_rounds("Ana", "Ben")
    tablet = home.join("Tablet")
    tablet.do("claim", player="Ben")
    tablet.drop()
    home.clock.advance(CLAIM_LAPSES_MS - 1)
    assert ana.state["claims"]
    home.clock.advance(1)
    assert not ana.state["claims"]


@pytest.mark.parametrize("how", ["removed", "erased"])
def test_the_seat_of_someone_gone_for_good_cannot_be_claimed(how):
    home, ana, _ben, _cy = playing("Ana", "Ben", "Cy")
    tablet = home.join("Tablet")
    tablet.do("claim", player="Ben")
    ana.do("remove", player="Ben") if how == "removed" else home.erase("Ben")
    assert [seat["players"][0]["claimable"] for seat in ana.state["seats"]] == [True, False, True]
    assert (ana.state["claims"], tablet.ask("claim", player="Ben")) == ([], "no_such_player")
