from hypothesis import given
from hypothesis import strategies as st

from app.people.members import Book, BookEntry


def person(id_, name, **more):
    return BookEntry(id_, more.pop("linked_to", id_), name, **more)


def guest(id_, name, **more):
    return BookEntry(id_, None, name, **more)


def names(book):
    return {member.id: member.name for member in book.members}


def test_the_namesake_who_came_first_keeps_the_name_on_every_screen():
    book = Book([person("a", "Mum"), person("b", "mum"), guest("c", "Mum")])
    assert names(book) == {"a": "Mum", "b": "mum (2)", "c": "Mum (3)"}
    second = book.member_of("b")
    assert book.side_by_side([second, "Mum", second]) == ["mum (2)", "Mum (4)", "mum (5)"]
    assert book.called("MUM (2)") is second


def test_someone_removed_or_erased_takes_no_name_from_the_others():
    book = Book([person("a", "Mum", removed=True), person("b", None), person("c", "Mum")])
    assert book.side_by_side(book.members) == ["Mum (2)", "Former player", "Mum"]
    assert book.side_by_side(book.members, hide_removed=True)[0] == "Removed player"


def test_joined_entries_have_the_name_of_the_one_that_they_count_as():
    book = Book([person("new", "Eve", joined_to="old"), person("old", "Eva")])
    [eva] = book.members
    assert (eva.id, eva.name, eva.people) == ("old", "Eva", ("old", "new"))


def test_erasing_one_of_a_members_people_only_drops_their_hold():
    erased_new = Book([guest("oma", "Oma"), person("new", None, joined_to="oma")])
    erased_old = Book([person("old", None), person("new", "Eva", joined_to="old")])
    assert [(m.name, m.people) for m in erased_new.members] == [("Oma", ())]
    assert [(m.name, m.people) for m in erased_old.members] == [("Eva", ("new",))]


def test_a_guest_who_counts_as_an_erased_person_does_not_keep_their_name_on_show():
    book = Book([person("ben", None), guest("typed", "Ben", joined_to="ben")])
    assert names(book) == {"ben": "Former player"}


def test_a_link_between_two_peoples_devices_does_not_join_whom_they_stood_for():
    entries = [person("eva", "Eva"), person("ben", "Ben")]
    entries += [
        person(id_, "X", linked_to="y", joined_to=to) for id_, to in (("x", "eva"), ("y", "ben"))
    ]
    assert names(Book(entries)) == {"eva": "Eva", "ben": "Ben"}


@given(
    st.lists(st.tuples(st.none() | st.integers(0, 7), st.none() | st.integers(0, 7)), max_size=8)
)
def test_however_entries_are_joined_and_linked_each_is_in_one_member(ties):
    entries = [
        BookEntry(str(n), None if who is None else f"p{who}", "Mum", joined_to=str(to))
        for n, (who, to) in enumerate(ties)
    ]
    book = Book(entries)
    assert sorted(e.id for m in book.members for e in m.entries) == [e.id for e in entries]
    assert len(set(names(book).values())) == len(book.members)
