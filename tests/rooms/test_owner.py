"""Whose room it is, and the host's say over people."""

import pytest

from app.rooms.denied import Denied
from tests.support.fake_room import PATIENCE, FakeHome, between_rounds, finished, playing


def with_a_stand_in():
    home = FakeHome()
    ana, ben, cy = home.seat("Ana", "Ben", "Cy")
    ana.drop()
    home.clock.advance(PATIENCE.host_away_ms)
    assert (ben.state["host"], ben.state["owner"]) == ("Ben", "Ana")
    return home, ben, cy


def test_a_stand_in_can_neither_remove_the_owner_nor_lock_them_out_nor_give_the_room_away():
    home, ben, cy = with_a_stand_in()
    assert ben.ask("remove", player="Ana") == ben.ask("remove", seat=0) == "is_host"
    ben.do("set_room", locked=True)
    ben.do("make_host", player="Cy")
    home.clock.advance(PATIENCE.empty_ms)
    assert (cy.state["host"], cy.state["owner"]) == ("Cy", "Ana")
    assert home.join("Ana").state["host"] == "Ana"


def test_an_owner_who_left_has_the_role_again_on_returning():
    home = FakeHome()
    ana, ben = home.seat("Ana", "Ben")
    ana.do("leave")
    assert ben.state["host"] == "Ben"
    assert home.join("Ana").state["host"] == "Ana"


def test_make_host_hands_the_room_over():
    home = FakeHome()
    ana, ben = home.seat("Ana", "Ben")
    ana.do("make_host", player="Ben")
    assert home.join("Ana").state["owner"] == "Ben"
    ben.do("remove", player="Ana")


def test_an_erased_owners_room_goes_to_the_next_host_and_nobody_is_told_they_were_removed():
    home, ana, ben = finished("Ana", "Ben")
    home.erase("Ana")
    assert (ana.heard[-1], ana.messages("removed")) == (("erased", {}), [])
    assert (ben.names, ben.state["owner"]) == (["Former player", "Ben"], "Ben")
    assert ben.events("forgotten") == [{"type": "forgotten", "player": "Ana"}]
    assert "Ana" not in home.parts.roster.tokens.values()


def test_a_removal_is_listed_for_the_host_alone_and_can_be_undone():
    home, ana, _ben, cy = between_rounds("Ana", "Ben", "Cy")
    ana.do("set_room", locked=True)
    ana.do("remove", player="Ben")
    assert (cy.names, cy.state["you"]["removed"]) == (["Ana", "Removed player", "Cy"], [])
    assert ana.state["you"]["removed"] == [{"id": "Ben", "name": "Ben"}]
    ana.do("readmit", player="Ben")
    ana.do("readmit", player="Ben")
    assert (home.join("Ben").seat, cy.names[1]) == (1, "Ben")
    assert home.save().memberships["Ben"] is True
    assert ana.ask("readmit", player="Nobody") == "no_such_player"


def test_the_host_chooses_how_a_name_shows():
    home, ana, ben = between_rounds("Ana", "Ben")
    home.save()
    ana.do("set_name", player="Ben", name="  Uncle  Ben ")
    ben.do("chat", text="Hello")
    assert (ana.names[1], ana.events("chat")[0]["name"]) == ("Uncle Ben", "Uncle Ben")
    assert (ben.state["you"]["name"], home.save().book_changes) == (
        "Ben",
        {("Ben", "name"): "Uncle Ben"},
    )
    assert home.join("Ben", called="Rude").names[1] == "Uncle Ben"
    assert ana.ask("set_name", player="Ben", name="x" * 25) == "invalid"
    ana.do("set_name", player="Ben", name=None)
    assert (ana.names[1], home.save().book_changes) == ("Rude", {("Ben", "name"): None})


def test_namesakes_are_told_apart_in_seats_chat_and_among_watchers_and_bots():
    home = FakeHome()
    ana, other = home.join("Ana", called="Mum"), home.join("Bea", called="mum")
    home.join("Cy", called="Mum").do("stand")
    home.join("Di", called="Pretzel")
    ana.do("add_bot", level="easy")
    other.do("chat", text="Hello")
    assert ana.names == ["Mum", "mum (2)", "Pretzel", "Pretzel (2)"]
    assert (ana.state["watchers"][0]["name"], ana.events("chat")[0]["name"]) == (
        "Mum (3)",
        "mum (2)",
    )


def test_the_host_can_switch_off_chat_and_pausing_by_others():
    _home, ana, ben = between_rounds("Ana", "Ben")
    ana.do("set_room", chat=False, pausing=False)
    assert ben.ask("chat", text="Hello") == "not_allowed"
    ana.do("start")
    assert ben.ask("pause") == "not_host"
    ana.do("pause")
    assert ben.ask("resume") == "not_host"
    ana.do("resume")


def test_a_screen_that_was_showing_gets_back_into_a_locked_room_until_someone_is_removed():
    home, ana, _ben, _cy = playing("Ana", "Ben", "Cy")
    tv = home.join(None, watch=True)
    ana.do("set_room", locked=True)
    first_pass = tv.state["you"]["screen_pass"]
    assert (ana.state["you"]["screen_pass"], home.snapshot().screen_pass) == (None, first_pass)
    tv.drop()
    tv = home.join(None, watch=True, screen_pass=first_pass)
    with pytest.raises(Denied):
        home.join("Di", screen_pass=first_pass)
    ana.do("remove", player="Cy")
    with pytest.raises(Denied):
        home.join(None, watch=True, screen_pass=first_pass)
    assert (
        home.join(None, watch=True, screen_pass=tv.state["you"]["screen_pass"]).phase == "playing"
    )
