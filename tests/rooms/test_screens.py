"""Screens: whose they are, what they are sent, and how they are put out."""

import pytest

from app.people.person import Known, Recognised
from app.rooms import door
from app.rooms.denied import Denied
from tests.support.fake_room import Device, FakeHome


def locked_with_screens(*whose):
    home = FakeHome()
    ana, ben = home.seat("Ana", "Ben")
    screens = [home.join(name, watch=True) for name in whose]
    ana.do("set_room", locked=True)
    return home, ana, ben, *screens


def pass_of(screen):
    return screen.state["you"]["screen_pass"]


def refusal(home, name, **knock):
    with pytest.raises(Denied) as denied:
        home.join(name, watch=True, **knock)
    return denied.value.error


def test_a_removed_players_screens_go_with_them_and_never_hear_the_new_pass():
    home, ana, _ben, tv, tablet, family_tv = locked_with_screens("Ben", "Ben", None)
    old_pass, heard = pass_of(tv), len(tv.heard)
    ana.do("remove", player="Ben")
    assert tv.heard[heard:] == [("removed", {})]
    assert (tv.closed, tablet.closed, family_tv.closed) == (True, True, False)
    assert ana.state["you"]["screens"] == 1
    assert refusal(home, "Ben", screen_pass=old_pass) == "removed"
    assert refusal(home, None, screen_pass=old_pass) == "locked"


def test_a_screen_stays_when_its_player_only_leaves_or_has_their_seat_freed():
    home, ana, ben, tv = locked_with_screens("Ben")
    ben.drop()
    ana.do("free_seat", player="Ben")
    home.join("Ben").do("leave")
    assert not tv.closed


@pytest.mark.parametrize("removed_first", [True, False])
@pytest.mark.parametrize(("old", "new"), [("Laptop", "Ben"), ("Ben", "Laptop")])
def test_a_screen_on_a_linked_device_goes_too(old, new, removed_first):
    """The laptop has only ever been a screen here, so the room has no name for it."""
    home, ana, _ben, tv = locked_with_screens("Laptop")
    if removed_first:
        ana.do("remove", player="Ben")
    home.room.hear_of(dict.fromkeys((old, new), Known(new, new)))
    if not removed_first:
        assert not tv.closed
        ana.do("remove", player=new)
    assert (tv.closed, tv.heard[-1]) == (True, ("removed", {}))
    assert refusal(home, None, screen_pass=pass_of(tv)) == "locked"


def test_an_owners_screen_stays_when_she_links_to_someone_who_was_removed():
    home, ana, _ben, tv = locked_with_screens("Ana")
    ana.do("remove", player="Ben")
    home.link("Ana", "Ben")
    assert not tv.closed


def test_a_screens_pass_outlasts_its_players_device_link():
    home, _ana, _ben, tv = locked_with_screens("Laptop")
    tv.drop()
    knock = door.Knock(Recognised("Cy", "Cy", ("Laptop",)), "token", True, pass_of(tv))
    assert home.room.admit(Device(home, "Cy", 0), knock).opened_by == "Cy"
    assert refusal(home, "Stranger", screen_pass=pass_of(tv)) == "locked"


@pytest.mark.parametrize("whose", ["Ben", "Never played"])
def test_an_erased_players_screen_goes_and_its_pass_is_no_use(whose):
    home, _ana, _ben, tv, family_tv = locked_with_screens(whose, None)
    family_pass = pass_of(family_tv)
    home.room.hear_of({whose: Known(whose, None)})
    assert (tv.closed, tv.heard[-1]) == (True, ("erased", {}))
    assert refusal(home, None, screen_pass=pass_of(tv)) == "locked"
    assert home.join(None, watch=True, screen_pass=family_pass).phase == "lobby"


def test_a_screen_that_was_someones_does_not_come_back_as_nobodys():
    home = FakeHome()
    assert home.join("Ben", watch=True, named=True).state["you"]["opened_by"] == "Ben"
    assert refusal(home, None, named=True) == "disconnected"


def test_screens_get_reactions_but_no_chat_and_see_no_gap():
    _home, ana, ben, *screens = locked_with_screens("Ana", None)
    ben.do("chat", text="The code for the call is 1234")
    ben.do("react", reaction="nice")
    assert len(ana.events("chat")) == 1
    for screen in screens:
        assert "1234" not in str([data for name, data in screen.heard if name == "events"])
        assert (screen.events("chat"), len(screen.events("reaction"))) == ([], 1)
        numbers = [each["seq"] for each in screen.messages("events")]
        assert numbers == list(range(numbers[0], ana.messages("events")[-1]["seq"] + 1))


def test_only_the_host_hears_of_screens_coming_and_going():
    home = FakeHome()
    ana, ben = home.seat("Ana", "Ben")
    heard = len(ben.heard)
    tv, _other = home.join(None, watch=True), home.join("Ben", watch=True)
    assert ana.state["you"]["screens"] == 2
    tv.drop()
    assert (ana.state["you"]["screens"], len(ben.heard)) == (1, heard)
    ana.do("make_host", player="Ben")
    assert (ana.state["you"]["screens"], ben.state["you"]["screens"]) == (0, 1)


def test_the_host_disconnects_every_screen_and_their_passes_end():
    home, ana, ben, *screens = locked_with_screens(None, "Never played")
    ana.do("disconnect_screens")
    ana.do("disconnect_screens")
    assert (ana.state["you"]["screens"], ben.closed) == (0, False)
    for screen in screens:
        assert (screen.closed, screen.heard[-1]) == (True, ("disconnected", {}))
        assert refusal(home, screen.id, screen_pass=pass_of(screen)) == "locked"
