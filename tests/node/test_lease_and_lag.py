from app.node.lag import LagWatch
from app.node.lease import Lease
from app.settings import LEASE_S


def beat(lease, seconds):
    return [lease.renewed(second, second) for second in seconds]


def test_a_node_takes_rooms_over_only_after_a_whole_healthy_lease():
    lease = Lease(LEASE_S, 0)
    assert not any(beat(lease, range(1, LEASE_S)))
    assert not lease.may_take_over(LEASE_S - 1)
    assert lease.may_take_over(LEASE_S)

    lease.failed("away")
    assert not lease.may_take_over(LEASE_S)
    assert beat(lease, range(40, 40 + LEASE_S))[:2] == [True, False]
    assert not lease.may_take_over(39 + LEASE_S)
    assert lease.may_take_over(40 + LEASE_S)


def test_a_node_that_was_frozen_knows_it_before_its_next_heartbeat():
    lease = Lease(LEASE_S, 0)
    beat(lease, range(1, 20))
    assert not lease.may_take_over(45)
    assert lease.renewed(45, 45)


def test_only_lag_for_seconds_on_end_counts_as_overload():
    watch = LagWatch()
    watch.note(30)
    assert not watch.overloaded
    watch.note(0)
    for _ in range(10):
        watch.note(0.3)
    assert watch.overloaded
    watch.note(0.001)
    assert not watch.overloaded


def test_a_backlog_is_overload_only_once_it_has_lasted():
    watch = LagWatch()
    for _ in range(15):
        watch.note(0, backlog_s=0.4)
    assert not watch.overloaded
    for _ in range(6):
        watch.note(0, backlog_s=0.4)
    assert watch.overloaded
