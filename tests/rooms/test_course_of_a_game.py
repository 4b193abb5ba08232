import gc
import weakref

import pytest

from app.rooms.owners.match import SCORES_MS
from app.rooms.owners.outbox import MAX_SHEETS
from tests.support.endings import vote_the_round_over
from tests.support.fake_room import FakeHome, between_rounds, finished, playing


def test_a_game_runs_to_a_winner_a_tally_and_a_rematch():
    home, ana, ben = playing("Ana", "Ben", target=30)
    first_game, watcher = ana.state["game_id"], home.join("Wes")
    while True:
        home.play_round(ana, ben)
        if ana.phase == "finished":
            break
        ana.do("ready", ready=True)
        ben.do("ready", ready=True)
    totals = [seat["total"] for seat in ana.state["seats"]]
    last_round = ana.state["table"]["round"]
    assert totals[ana.state["winner"]] == max(totals) >= 30
    assert ana.state["tally"] == [{"name": ana.names[ana.state["winner"]], "wins": 1}]

    ana.do("rematch")
    assert (ana.phase, watcher.seat) == ("lobby", 2)
    assert [seat["total"] for seat in ana.state["seats"]] == [0, 0, 0]
    ana.do("start")
    assert ana.state["game_id"] != first_game
    assert (ana.state["table"]["round"], ana.state["round_number"]) == (last_round + 1, 1)


def test_ending_early_keeps_the_finished_rounds_and_drops_the_one_in_play():
    home, ana, _ben = between_rounds("Ana", "Ben")
    totals = [seat["total"] for seat in ana.state["seats"]]
    ana.do("start")
    ana.do("end_game")
    assert [seat["total"] for seat in ana.state["seats"]] == totals
    assert (ana.phase, ana.state["winner"]) == ("finished", totals.index(max(totals)))
    sheets = home.save().sheets
    assert [sheet.round.number for sheet in sheets if sheet.round] == [1]
    assert sheets[-1].head.finished


def test_a_game_ended_before_any_score_has_no_winner():
    _home, ana, _ben = playing("Ana", "Ben")
    ana.do("end_game")
    assert (ana.phase, ana.state["winner"], ana.state["tally"]) == ("finished", None, [])


def test_the_last_rounds_winner_may_deal_unless_the_host_holds():
    home, *devices = between_rounds("Ana", "Ben", "Cy")
    last = devices[0].state["last_round"]
    winner = devices[last["by"]]
    loser = devices[min(range(3), key=lambda seat: last["scores"][seat]["points"])]
    host = home.join("Hal")
    devices[0].do("make_host", player="Hal")
    assert loser.ask("start") == "not_host"
    host.do("set_room", hold=True)
    assert winner.ask("start") == "not_host"
    host.do("set_room", hold=False)
    winner.do("start")
    assert host.phase == "playing"


def test_the_host_can_hold_the_deal_though_all_are_ready():
    home, ana, ben = between_rounds("Ana", "Ben")
    ana.do("set_room", hold=True)
    ana.do("ready", ready=True)
    ben.do("ready", ready=True)
    home.clock.advance(60_000)
    assert ben.phase == "scores"
    ana.do("set_room", hold=False)
    assert ben.phase == "playing"


def test_when_all_stay_ready_the_scores_still_get_their_moment():
    home, ana, ben = playing("Ana", "Ben")
    for device in (ana, ben):
        device.do("ready", ready=True, stay=True)
    home.play_round(ana, ben)
    assert (ana.phase, ana.state["deal_at"]) == ("scores", ana.state["t"] + SCORES_MS)
    home.clock.advance(SCORES_MS)
    assert ana.state["round_number"] == 2


def test_a_change_of_rules_is_shown_to_all_and_makes_them_unready():
    ana, ben = FakeHome().seat("Ana", "Ben")
    ben.do("ready", ready=True)
    ana.do("set_rules", rules={"target": 50})
    ana.do("set_rules", rules={"posts": 6})
    assert ben.state["house_rules"] == {"target": 50, "posts": 6}
    assert ben.state["waiting_for"] == ["Ana", "Ben"]
    ana.do("set_rules", preset="nz")
    assert (ben.state["rules"]["target"], ben.state["rules"]["posts"]) == (100, 4)


def test_during_a_game_only_live_options_change():
    home, ana, _ben = playing("Ana", "Ben")
    assert ana.ask("set_rules", rules={"target": 20}) == "wrong_phase"
    ana.do("set_rules", rules={"fair_ms": 400})
    assert home.runner.fair_ms == 400


def test_an_option_goes_back_to_the_usual_whenever_it_could_be_changed():
    _home, ana, _ben = playing("Ana", "Ben", target=20)
    assert ana.state["you"]["may_set"] == ["countdown_s", "fair_ms", "slip_ms", "hints"]
    assert ana.ask("set_rules", usual=["target"]) == "wrong_phase"
    ana.do("set_rules", usual=["countdown_s"])
    assert ana.state["house_rules"] == {"fair_ms": 0, "target": 20}
    assert ana.state["rules"]["countdown_s"] == 3


def test_partners_share_a_seat_and_are_parted_when_pairs_end():
    ana, ben, cy = FakeHome().seat("Ana", "Ben", "Cy")
    assert cy.ask("sit", seat=0) == "seat_taken"
    ana.do("set_rules", preset="pairs")
    ben.do("sit", seat=2)
    assert ana.names == ["Ana", "Cy & Ben"]
    assert ana.ask("sit", seat=1) == "seat_taken"
    cy.do("sit", seat=2)
    assert ana.names == ["Ana", "Ben", "Cy"]
    cy.do("sit", seat=0)
    ana.do("set_rules", preset="classic")
    assert ana.names == ["Ana", "Ben", "Cy"]


def test_a_deck_can_be_had_from_a_bot_but_not_from_a_person():
    ana, _ben = FakeHome().seat("Ana", "Ben")
    ana.do("add_bot", level="easy")
    assert ana.ask("choose_deck", deck="carriage") == "deck_taken"
    ana.do("choose_deck", deck="pail")
    assert [seat["deck"] for seat in ana.state["seats"]] == ["pail", "carriage", "pump"]


def test_a_handicap_counts_from_the_next_deal():
    _home, ana, _ben = between_rounds("Ana", "Ben")
    assert ana.ask("set_handicap", seat=1, handicap={"blitz_size": 2}) == "invalid"
    ana.do("set_handicap", seat=1, handicap={"blitz_size": 4})
    ana.do("start")
    assert [layout["blitz_left"] for layout in ana.state["table"]["layouts"]] == [10, 4]


@pytest.mark.parametrize(("game", "seats"), [("blitz", 8), ("duel", 2)])
def test_bots_play_a_whole_game_for_a_host_who_watches(game, seats):
    home = FakeHome(game=game)
    ana = home.join("Ana")
    ana.do("stand")
    for _ in range(seats):
        ana.do("add_bot", level="expert")
    assert (ana.phase, ana.ask("add_bot", level="easy")) == ("lobby", "full")
    ana.do("start")
    for _ in range(300):
        home.clock.advance(60_000)
        home.save()
        if ana.phase == "finished":
            break
    assert ana.state["tally"] == [{"name": ana.names[ana.state["winner"]], "wins": 1}]


def test_a_round_is_freed_by_the_next_deal_without_the_garbage_collector():
    home = FakeHome(countdown_s=0, fair_ms=0)
    ana = home.join("Ana")
    ana.do("add_bot", level="expert")
    ana.do("start")
    home.play_round(ana)
    last = weakref.ref(home.runner.round)
    gc.disable()
    try:
        ana.do("start")
        assert last() is None
    finally:
        gc.enable()


def test_saved_is_false_until_the_round_is_committed():
    home, ana, _ben = between_rounds("Ana", "Ben")
    write = home.room.to_write()
    ana.do("end_game")  # while that write is on its way
    home.room.written(write)
    assert not ana.state["saved"]
    home.save()
    assert ana.state["saved"]
    assert not home.parts.outbox


def test_with_the_database_away_a_room_deals_only_so_many_rounds():
    home, ana, ben = playing("Ana", "Ben")
    for number in range(MAX_SHEETS):
        if number:
            ana.do("start")
        vote_the_round_over(home, ana, ben)
    assert ana.ask("start") == "unsaved"
    home.save()
    ana.do("start")


def test_talk_reaches_everyone_at_a_limited_rate_and_is_not_kept():
    home, ana, ben = finished("Ana", "Ben")
    home.save()
    ana.do("chat", text="  <b>one</b>   more? ")
    ana.do("react", reaction="again")
    assert ben.events("chat")[0]["text"] == "<b>one</b> more?"
    assert ben.events("reaction")[0]["seat"] == 0
    assert ana.ask("chat", text="x" * 201) == ana.ask("chat", text="a\x00") == "invalid"
    assert [ben.ask("chat", text="x" * 200) for _ in range(6)] == [None] * 5 + ["too_fast"]
    assert [ben.ask("react", reaction="nice") for _ in range(5)] == [None] * 4 + ["too_fast"]
    assert not home.parts.outbox


def test_there_is_no_chat_while_a_round_runs():
    _home, ana, _ben = playing("Ana", "Ben")
    assert ana.ask("chat", text="hello") == "wrong_phase"
