"""The daily deal's room, on a fake clock."""

import re

import pytest
from msgspec.structs import replace

from app.games.blitz.daily import HOUSE, lively_deal
from app.node.daily import new_room
from app.people.person import Known
from app.rooms.attendance import RELOAD_MS
from app.rooms.commands import COMMANDS
from app.rooms.denied import Denied
from app.rooms.formats.daily import SILENT_MS
from app.rooms.room import Opening, Room
from app.store.daily.tries import DaysDeal
from tests.support.fake_room import FakeHome

DEAL = DaysDeal("a secret", lively_deal("a secret"))
COUNTDOWN_MS = 3000


def daily_room(name="Ana", seed=0, day="2999-01-01", deal=DEAL):
    home = FakeHome(name, seed=seed)
    opening = Opening("K7MQ2X", 1, new_room(day, deal, name), {name: Known(name, name)})
    home.room = Room(home, opening, home.clock)
    home.parts = home.room.parts
    return home, home.join(name)


def under_way(**how):
    home, ana = daily_room(**how)
    ana.do("start")
    home.clock.advance(COUNTDOWN_MS)
    return home, ana


def to_the_end(home):
    while home.parts.match.phase.name == "playing":
        home.clock.advance(1000)
    return home.runner.round.record()


def cards_in(messages):
    return re.findall(r"'[RBGY]\d+'", repr(messages))


def breaks(home):
    return home.snapshot().daily.breaks


def test_everyone_meets_the_same_cards_and_the_same_bots_in_every_try():
    (home, ana), (other, _) = under_way(seed=1), under_way(name="Ben", seed=2)
    first = to_the_end(home)
    assert first["decks"] == DEAL.record["decks"]
    assert len(first["moves"]) > 30
    assert to_the_end(other) == first
    assert (ana.phase, ana.state["daily"]["practice"]) == ("finished", False)

    ana.do("rematch")
    assert ana.state["daily"]["practice"]
    ana.do("start")
    assert to_the_end(home) == first
    assert ana.state["tally"] == []


def test_one_round_is_all_even_if_the_lead_is_shared():
    home, ana = under_way()
    home.room.act(lambda _: home.runner.enqueue(home.runner.round.abandon))
    home.clock.advance(300)
    assert (ana.phase, ana.state["winner"]) == ("finished", None)


@pytest.mark.parametrize("dealt", [False, True])
def test_the_host_has_no_say_over_the_table(dealt):
    home, ana = under_way() if dealt else daily_room()
    harmless = {"sync", "alive", "set_status", "leave", "choose_deck"}
    course = {"ready", "start", "stuck", "pause", "resume", "rematch"}
    before = home.snapshot()
    for command in COMMANDS.keys() - harmless - course:
        assert ana.ask(command) == "not_allowed", command
    assert ana.ask("rematch") == "wrong_phase"
    assert home.snapshot() == before
    you = ana.state["you"]
    assert set(you["may"]) <= harmless | course
    assert (you["may_at"], you["may_set"], ana.state["rules"]["hints"]) == ({}, [], "off")
    assert home.parts.setup.house == HOUSE


def test_only_practice_can_be_given_up():
    home, ana = under_way()
    to_the_end(home)
    ana.do("rematch")
    ana.do("start")
    ana.do("end_game")
    assert ana.phase == "finished"


def test_the_bots_cannot_be_dealt_to_alone_and_watched():
    home, ana = daily_room()
    ana.do("set_status", learning=True)
    assert ana.ask("start") == "too_few"
    ana.do("ready", ready=True)
    home.clock.advance(10_000)
    assert not cards_in(ana.heard)


@pytest.mark.parametrize(
    ("name", "watch"), [("Ben", False), ("Ben", True), ("Ana", True), (None, True)]
)
def test_nobody_joins_or_watches(name, watch):
    home, _ = under_way()
    with pytest.raises(Denied) as turned_away:
        home.join(name, watch=watch, screen_pass=home.parts.setup.screen_pass)
    assert turned_away.value.error == "locked"


def test_nobody_is_vouched_for_at_the_door():
    home, ana = under_way()
    with pytest.raises(Denied) as turned_away:
        home.join("Tablet", said={"knock_as": "Ana", "claim": "Ana"})
    assert (turned_away.value.error, ana.state["claims"]) == ("locked", [])


def test_a_visitor_is_never_made_the_host():
    home = FakeHome()
    hostless = replace(new_room("2999-01-01", DEAL, "Ana"), host=None, owner="Ana")
    home.room = Room(home, Opening("K7MQ2X", 1, hostless, {"Ana": Known("Ana", "Ana")}), home.clock)
    ana = home.join("Ana")
    home.clock.advance(2 * home.patience.host_away_ms)
    ana.do("sync")
    assert ana.state["host"] is None


def test_leaving_keeps_the_seat_whose_cards_are_the_same_for_all():
    home, ana = daily_room()
    ana.do("leave")
    assert ana.closed
    assert home.join("Ana").seat == 0


def test_a_pause_sends_no_card_and_play_resumes_with_no_countdown():
    home, ana = under_way()
    home.clock.advance(20_000)
    ana.do("pause")
    home.clock.advance(300)
    assert (ana.phase, ana.state["table"]) == ("paused", None)
    ana.heard.clear()
    ana.do("sync")
    move = ana.move(do="flip")
    home.clock.advance(60_000)
    assert ana.answer(move)["reason"] == "paused"
    again = home.join("Ana")
    assert not cards_in(ana.heard + again.heard)

    again.do("resume")
    table = again.state["table"]
    assert table["played"] == 20_000
    assert table["starts_at"] <= again.state["t"]
    assert breaks(home) == 1


def test_pausing_in_the_countdown_does_not_buy_another():
    home, ana = daily_room()
    ana.do("start")
    ana.do("pause")
    home.clock.advance(300)
    ana.do("resume")
    assert ana.state["table"]["starts_at"] <= ana.state["t"]


def test_pausing_again_and_again_does_not_slow_the_bots():
    steady, _ = under_way()
    steady.clock.advance(30_000)
    home, ana = under_way()
    while home.runner.played_ms < 30_000:
        home.clock.advance(500)
        ana.do("pause")
        home.clock.advance(300)
        ana.do("resume")
    assert len(home.runner.round.moves) == len(steady.runner.round.moves) > 10


def test_a_reload_is_no_break_and_a_dropped_line_is_one():
    home, ana = under_way()
    ana.drop()
    home.clock.advance(RELOAD_MS - 500)
    ana = home.join("Ana")
    assert (ana.phase, breaks(home)) == ("playing", 0)
    ana.drop()
    home.clock.advance(300_000)
    ana = home.join("Ana")
    assert (ana.phase, ana.state["table"], breaks(home)) == ("paused", None, 1)
    assert home.runner.played_ms < 2 * RELOAD_MS


def test_a_line_that_goes_silent_stops_the_bots_within_seconds():
    home, ana = under_way()
    home.clock.advance(10_000)
    ana.round_trip = None
    home.clock.advance(60_000)
    assert ana.phase == "paused"
    assert home.runner.played_ms <= 10_000 + SILENT_MS + 3000

    ana.round_trip = 0  # it revives, though the probes sent meanwhile are lost
    ana.do("resume")
    home.clock.advance(10_000)
    assert (ana.phase, breaks(home)) == ("playing", 1)


def test_a_program_that_answers_no_probe_is_not_paused():
    home, _ = daily_room()
    ana = home.join("Ana", round_trip=None)
    ana.do("start")
    home.clock.advance(20_000)
    assert ana.phase == "playing"


def test_the_server_stopping_is_no_break():
    home, _ = under_way()
    home.room.stop()
    assert (home.parts.match.phase.name, breaks(home)) == ("paused", 0)


def test_a_room_whose_day_has_passed_deals_practice():
    _, ana = daily_room(day="2020-01-01")
    assert ana.state["daily"] == {"day": "2020-01-01", "practice": True}
    ana.do("start")
    assert ana.state["daily"]["practice"]
