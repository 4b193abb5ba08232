"""Races through a stall of the process, on the node's real clock over a simulated event loop."""

import asyncio
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.node import clock as node_clock
from app.node.pulse import BEAT_MS, GRACE_MS, TURN_MS
from app.rooms.ping import SLACK_MS
from tests.support.fake_room import FakeClock
from tests.support.races import race_for_a_two, table_with

WINDOWS_TICK_MS = 15.625


class FakeLoop(FakeClock):
    def __init__(self, tick_ms=None):
        super().__init__()
        self._tick_ms = tick_ms
        self.wakes = 0

    def call_later(self, seconds, action):
        def wake():
            self.wakes += 1
            action()

        when = self.now() + seconds * 1000
        return self.call_at(when + (-when % self._tick_ms if self._tick_ms else 0), wake)


@pytest.fixture(scope="module")
def simulate():
    """Gives a room's clock on a new fake loop, which `advance` turns."""
    with pytest.MonkeyPatch.context() as patch:

        def make(tick_ms=None):
            loop = FakeLoop(tick_ms)
            with pytest.MonkeyPatch.context() as briefly:
                briefly.setattr(asyncio, "get_running_loop", lambda: loop)
                patch.setattr(node_clock, "now_ms", loop.now)
                clock = node_clock.LoopClock(0)
            clock.loop, clock.advance, clock.deliver = loop, loop.advance, loop.deliver
            return clock

        yield make


@pytest.mark.parametrize("timers_first", [True, False])
@pytest.mark.parametrize("stall_ms", [20, 80, 250, 5000])
@pytest.mark.parametrize("before_ms", [1, 7, 60, 135])
def test_the_faster_hand_wins_though_its_move_lay_unread(
    simulate, before_ms, stall_ms, timers_first
):
    home, (near, far) = race_for_a_two([10, 150], clock=(clock := simulate()))
    near.move(do="play", card="R1", to="dutch")
    clock.advance(500)
    seen = clock.now()
    clock.advance(10 + 300)
    slower = near.move(do="play", card="R2", to="dutch", at=seen + 300)
    to_come = 150 + 295 - 310
    clock.advance(to_come - before_ms)
    clock.loop.stall(before_ms + stall_ms)
    if timers_first:
        clock.advance(0)
    faster = far.move(do="play", card="R2", to="dutch", at=seen + 295)
    clock.advance(250)

    assert far.answer(faster)["pile"] == 0
    assert (near.answer(slower)["beaten_by"], near.answer(slower)["margin_ms"]) == (1, 5)
    assert not home.room.closed


def test_moves_that_all_lay_unread_are_ordered_by_their_stamps(simulate):
    _home, devices = table_with([10, 10, 10], clock=(clock := simulate()))
    start = clock.now()
    clock.loop.stall(300)
    for device, after in zip(devices, (30, 20, 10), strict=True):
        device.move(do="flip", at=start + after)
        clock.loop.stall(15)  # the backlog is slow to read
    clock.advance(2 * BEAT_MS)
    assert [event["seat"] for event in devices[0].events()] == [2, 1, 0]


@given(st.integers(0, 30), st.integers(0, 600), st.none() | st.integers(0, 40))
def test_a_lie_gains_no_more_than_the_gap_and_nothing_after_it(simulate, phase, stall_ms, after_ms):
    _home, (liar, _other) = table_with([40, 40], clock=(clock := simulate()))
    clock.advance(phase)
    clock.loop.stall(stall_ms)
    if after_ms is not None:
        clock.advance(after_ms)
    arrival = clock.now()
    flip = liar.move(do="flip", at=0)
    clock.advance(100)

    gain = arrival - (40 + SLACK_MS) - liar.answer(flip)["at"]
    caught_up = after_ms or stall_ms <= GRACE_MS
    assert 0 <= gain <= (0 if caught_up else stall_ms + BEAT_MS)


def test_with_fair_ms_at_zero_a_stall_leaves_the_order_of_arrival(simulate):
    _home, (ana, _ben) = table_with([10, 10], clock=(clock := simulate()), fair_ms=0)
    clock.loop.stall(300)
    assert ana.answer(ana.move(do="flip", at=0))["at"] == clock.now()


def test_an_echo_that_lay_unread_does_not_make_its_line_look_slow(simulate):
    home, (near, _far) = table_with([10, 150], clock=(clock := simulate()))
    for _ in range(3):
        home.parts.audience.probe(near.visitor)
        clock.loop.stall(250)
        clock.advance(50)
    assert near.visitor.trip.ms == 10


def test_moves_are_still_released_when_every_turn_of_the_loop_is_late(simulate):
    _home, (ana, _ben) = table_with([10, 10], clock=(clock := simulate()))
    flip = ana.move(do="flip")
    for _ in range(2):
        clock.loop.stall(100)
        clock.advance(0)
    assert ana.answer(flip)


def test_releases_share_the_beat_and_it_stops_with_the_play(simulate):
    _home, (ana, ben) = table_with([10, 10], clock=(clock := simulate()))
    before = clock.loop.wakes
    for device in (ana, ben) * 250:
        device.move(do="flip")
        clock.advance(1)
    assert clock.loop.wakes - before <= 500 / BEAT_MS + 1
    ana.do("pause")
    clock.advance(5000)
    assert len(ana.events()) == 500
    before = clock.loop.wakes
    clock.advance(5000)
    assert clock.loop.wakes == before


def test_a_crowded_beat_rings_every_timer_and_lets_the_loop_turn_between(simulate):
    clock, turns = simulate(), []

    def work():
        turns.append(clock.loop.wakes)
        clock.loop.stall(1)

    clock.watch_for_stalls(100)
    for _ in range(50):
        clock.call_at(1, work)
    clock.advance(100)
    assert len(turns) == 50
    assert max(map(turns.count, turns)) == TURN_MS + 1


def test_a_backlog_of_many_beats_takes_one_turn_at_a_time_and_says_how_late_it_is(simulate):
    clock, turns, lateness = simulate(), [], []
    pulse = node_clock.pulse_of(clock.loop)

    def work():
        turns.append(clock.loop.wakes)
        clock.loop.stall(1)
        clock.loop.call_later(0, lambda: lateness.append((pulse.behind_ms(), clock.keeps_up())))

    clock.watch_for_stalls(500)
    for _ in range(200):
        clock.on_next_beat(work)
    clock.advance(400)
    assert len(turns) == 200
    assert max(map(turns.count, turns)) == TURN_MS + 1
    assert max(lateness) == (pytest.approx(200, abs=2 * TURN_MS + 2), False)
    assert (pulse.behind_ms(), clock.keeps_up()) == (0, True)


def test_a_node_that_is_behind_sends_one_state_for_several_commands(simulate):
    _home, (ana, ben) = table_with([10, 10], clock=(clock := simulate()))
    before = len(ben.messages("state"))
    clock.loop.stall(50)
    ana.do("set_status", hints=True)
    ben.do("set_status", hints=True)
    assert len(ben.messages("state")) == before
    clock.advance(60)
    [state] = ben.messages("state")[before:]
    assert [seat["players"][0]["hints"] for seat in state["seats"]] == [True, True]


def test_timers_as_coarse_as_windows_leave_stamps_exact(simulate, monkeypatch):
    monkeypatch.setattr("app.node.pulse.GRACE_MS", 20)
    _home, (honest, liar) = table_with([40, 40], clock=(clock := simulate(WINDOWS_TICK_MS)))
    rng = Random(1)
    for _ in range(30):
        clock.advance(rng.uniform(100, 120))
        now = clock.now()
        lie, truth = liar.move(do="flip", at=0), honest.move(do="flip", at=now - 40)
        clock.advance(100)
        assert liar.answer(lie)["at"] == pytest.approx(now - 40 - SLACK_MS, abs=1)
        assert honest.answer(truth)["at"] == int(now - 40)


def test_timers_that_share_a_beat_ring_in_the_order_they_fell_due(simulate):
    """A bot's move is stamped as its timer rings."""
    clock, rung = simulate(), []
    clock.watch_for_stalls(5000)
    clock.call_at(1001, lambda: rung.append("set long before"))
    clock.advance(990)
    clock.call_at(1002, lambda: rung.append("set just now"))
    clock.advance(100)
    assert rung == ["set long before", "set just now"]
