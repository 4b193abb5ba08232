import pytest

from tests.released.compare import Comparison

STATE = {"t": 100, "deal_at": 7100, "table": {"starts_at": 90, "since": 5, "due": 1005}}


def faults(then, now, stored=False):
    return Comparison({"old": "new"}, stored).check("answer", then, now).faults


@pytest.mark.parametrize(
    ("then", "now"),
    [
        ({"seat": 1}, {"seat": 1, "added": 2}),
        ({"host": "old", "url": "/r/old"}, {"host": "new", "url": "/r/new"}),
        ({"id": "one", "host": "one"}, {"id": "two", "host": "two"}),
        ({"message": "No."}, {"message": "Not now."}),
        (
            {"at": 5, "started_at": "2026-01-02T03:04:05Z"},
            {"at": 9, "started_at": "2031-05-04T03:02:01.5Z"},
        ),
        ({"options": [{"key": "a"}]}, {"options": [{"key": "b"}, {"key": "a"}]}),
        ({"bot_levels": ["easy"]}, {"bot_levels": ["easy", "hard"]}),
        ({"may": ["sit", "leave"]}, {"may": ["sit", "free_seat", "leave"]}),
    ],
)
def test_what_a_later_release_may_change(then, now):
    assert faults(then, now) == []


@pytest.mark.parametrize(
    ("then", "now"),
    [
        ({"winner": None}, {}),
        ({"winner": None}, {"winner": 0}),
        ({"ready": True}, {"ready": 1}),
        ({"seats": [1]}, {"seats": [1, 2]}),
        ({"bot_levels": ["easy"]}, {"bot_levels": ["gentle", "easy"]}),
        ({"may": ["sit", "leave"]}, {"may": ["sit", "free_seat"]}),
        ({"host": "old"}, {"host": "other"}),
        ({"id": "another"}, {"id": "new"}),
        ({"message": "No."}, {"message": " "}),
        ({"refusal": {"message": "locked"}}, {"refusal": {"message": "It is locked."}}),
        ({"at": 5}, {"at": "5"}),
        ({"handicap": {"wait_ms": 500}}, {"handicap": {"wait_ms": 400}}),
        ({"started_at": "2026-01-02T03:04:05Z"}, {"started_at": "2026-01-02T03:04:05"}),
        ({"state": STATE}, {"state": STATE | {"deal_at": 7}}),
        ({"state": STATE}, {"state": STATE | {"table": STATE["table"] | {"due": 1000}}}),
    ],
)
def test_what_it_may_not(then, now):
    assert len(faults(then, now)) == 1


def test_a_stored_time_stays_the_same():
    assert faults({"at": 5}, {"at": 9}, stored=True) == ["answer.at was 5, and is 9"]
