from hypothesis import given
from hypothesis import strategies as st

from app.people import namesakes
from app.people.namesakes import folded, told_apart


def test_a_number_that_someone_has_typed_is_passed_over():
    names = ["Mum", "mum", "Mum (2)", "MUM", "Mum (2)"]
    assert told_apart(names) == ["Mum", "mum (3)", "Mum (2)", "MUM (4)", "Mum (2) (2)"]


@given(st.lists(st.sampled_from(["A", "a", "A (2)", "a (3)", "A (2) (2)", "B"])))
def test_no_two_are_shown_alike(names):
    assert len(set(map(folded, told_apart(names)))) == len(names)


def test_each_namesake_is_numbered_at_the_first_try(monkeypatch):
    tries = []
    monkeypatch.setattr(namesakes, "_numbered", lambda *pair: tries.append(pair) or str(pair))
    told_apart(["Former player"] * 500)
    assert len(tries) == 499
