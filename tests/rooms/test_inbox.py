"""What is read between two beats waits, and is neither mistimed nor overtaken for it."""

from functools import partial

from app.rooms.clock import Alarm
from tests.support.races import race_for_a_two, table_with


def test_a_move_is_timed_as_it_is_read_and_not_as_it_is_taken_in():
    home, (ana, _ben) = table_with([10, 10], fair_ms=0)
    read_at = home.clock.now()
    flip = ana.post_move(do="flip", until=read_at + 5)
    assert ana.answer(flip) is None
    home.clock.stall(15)
    home.clock.advance(0)
    assert (ana.answer(flip)["type"], ana.answer(flip)["at"]) == ("move", read_at)


def test_the_earlier_stamp_wins_though_it_was_read_second_and_both_are_overdue():
    home, (near, far) = race_for_a_two([10, 150])
    near.move(do="play", card="R1", to="dutch")
    home.clock.advance(500)
    now = home.clock.now()
    slower = near.post_move(do="play", card="R2", to="dutch", at=now - 10)
    faster = far.post_move(do="play", card="R2", to="dutch", at=now - 15)
    home.clock.stall(400)
    home.clock.advance(0)
    assert far.answer(faster)["pile"] == 0
    assert near.answer(slower)["margin_ms"] == 5


def test_a_stop_applies_the_moves_that_wait():
    home, (ana, _ben) = table_with([10, 10])
    flip = ana.post_move(do="flip")
    home.room.stop()
    assert ana.answer(flip)["type"] == "move"
    assert [move["do"] for move in home.room.to_write().moves.moves] == ["flip"]


def test_a_move_counts_though_its_line_drops_before_the_beat():
    home, (ana, ben) = table_with([10, 10])
    flip = ana.post_move(do="flip")
    ana.drop()
    home.clock.advance(100)
    assert [event["id"] for event in ben.events()] == [flip]


def test_moves_and_commands_keep_their_order():
    home, (ana, _ben) = table_with([10, 10], fair_ms=0)
    before = ana.post_move(do="flip")
    home.room.inbox.add_command(partial(ana.do, "pause"))
    after = ana.post_move(do="flip")
    home.clock.advance(0)
    assert ana.answer(before)["type"] == "move"
    assert ana.answer(after)["reason"] == "paused"


def test_an_alarm_that_the_inbox_cancels_as_it_falls_due_stays_silent():
    home, _devices = table_with([10, 10])
    rung = []
    alarm = Alarm(home.parts.clock, lambda: rung.append(True))
    alarm.ring_by(home.clock.now())
    home.room.inbox.add_command(alarm.cancel)
    home.clock.advance(0)
    assert not rung


def test_an_alarm_that_the_inbox_sets_again_as_it_falls_due_keeps_one_rhythm():
    home, _devices = table_with([10, 10])
    rung = []

    def ring():
        rung.append(home.clock.now())
        alarm.ring_by(home.clock.now() + 100)

    def restart():
        alarm.cancel()
        alarm.ring_by(home.clock.now() + 30)

    alarm = Alarm(home.parts.clock, ring)
    alarm.ring_by(start := home.clock.now())
    home.room.inbox.add_command(restart)
    home.clock.advance(250)
    assert rung == [start, start + 100, start + 200]


def test_an_answer_that_fails_costs_nobody_else_theirs(caplog):
    home, (ana, _ben) = table_with([10, 10], fair_ms=0)
    home.room.inbox.add_command(lambda: 1 / 0)
    home.room.inbox.add_command(partial(ana.do, "pause"))
    home.clock.advance(0)
    assert home.parts.match.phase.name == "paused"
    assert "command not answered" in caplog.text
