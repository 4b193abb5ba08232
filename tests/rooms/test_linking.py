"""A device link makes two ids one person, in the middle of whatever the room is doing."""

from collections import Counter

import pytest

from app.people.person import Known
from app.results.wins import Wins
from app.rooms import people
from app.rooms.denied import Denied
from tests.support.fake_room import FakeHome, between_rounds, finished, playing


def test_a_linked_host_keeps_seat_role_tally_and_handicap_in_a_locked_room():
    home, phone, ben = finished("Phone", "Ben")
    winner = phone.names[phone.state["winner"]].replace("Phone", "Ana")
    phone.do("rematch")
    phone.do("set_handicap", seat=0, handicap={"blitz_size": 5})
    phone.do("set_room", locked=True)
    phone.drop()
    home.link("Phone", "Ana")
    ana = home.join("Ana")
    assert (ana.seat, ana.state["host"], ana.state["owner"]) == (0, "Ana", "Ana")
    assert (ben.names, ben.state["tally"]) == (["Ana", "Ben"], [{"name": winner, "wins": 1}])
    ana.do("stand")
    ana.do("sit")
    assert ana.state["seats"][1]["handicap"] == {"blitz_size": 5}


def test_wins_under_both_ids_add_up():
    home = FakeHome()
    ana = home.join("Ana")
    for player in ("Phone", "Laptop"):
        home.join(player).drop()
        home.parts.members.enrol(player, player)
        won = Wins(Counter({frozenset([player]): 2}))
        home.parts.tally.recount(1, home.parts.tally.wins + won, [])
    home.link("Phone", "Laptop")
    assert ana.state["tally"] == [{"name": "Laptop", "wins": 4}]


def test_a_connection_plays_on_through_a_link_and_its_held_move_is_answered():
    home = FakeHome(countdown_s=0)
    ana, phone = home.join("Ana", round_trip=150), home.join("Phone")
    home.clock.advance(3000)
    ana.do("start")
    held = phone.move(do="flip")
    assert phone.events() == []
    home.link("Phone", "Ben")
    phone.id = "Ben"
    home.clock.advance(200)
    assert (phone.closed, phone.state["you"]["id"], phone.answer(held)["seat"]) == (False, "Ben", 1)
    assert phone.state["you"]["next_id"] > held


@pytest.mark.parametrize("played", ["Phone", "Laptop"])
def test_of_two_seats_in_a_game_the_one_that_was_played_stays_theirs(played):
    home, ana, *devices = playing("Ana", "Phone", "Laptop")
    (player,) = (device for device in devices if device.id == played)
    (idle,) = (device for device in devices if device is not player)
    seat, spare = player.seat, idle.seat
    player.move(do="flip")
    home.link("Phone", "Laptop")
    assert (player.seat, idle.heard[-1]) == (seat, ("replaced", {}))
    assert ana.state["seats"][spare]["vacant"]
    ana.do("end_game")
    ana.do("rematch")
    assert ana.names == ["Ana", "Laptop"]


def test_two_seats_in_a_lobby_become_one():
    home = FakeHome()
    ana, phone, laptop = home.seat("Ana", "Phone", "Laptop")
    home.link("Phone", "Laptop")
    home.link("Phone", "Laptop")
    assert (ana.names, phone.closed, laptop.seat) == (["Ana", "Laptop"], True, 1)


def test_partners_who_are_one_person_are_one():
    home = FakeHome(preset="pairs")
    ana, _phone, laptop = home.seat("Ana", "Phone", "Laptop")
    laptop.do("sit", seat=1)
    ana.do("start")
    home.link("Phone", "Laptop")
    assert ana.names == ["Ana", "Laptop"]


@pytest.mark.parametrize(("old", "new"), [("Ben", "Cy"), ("Cy", "Ben")])
def test_a_removal_follows_the_person(old, new):
    home, ana, _ben, cy = between_rounds("Ana", "Ben", "Cy")
    ana.do("remove", player="Ben")
    home.link(old, new)
    assert cy.heard[-1] == ("removed", {})
    assert [person["id"] for person in ana.state["you"]["removed"]] == [new]
    with pytest.raises(Denied):
        home.join(new)


def test_an_owner_who_removed_their_own_other_device_still_gets_in():
    home, ana, _phone = between_rounds("Ana", "Phone")
    ana.do("remove", player="Phone")
    home.link("Ana", "Phone")
    assert (home.join("Phone").state["host"], ana.heard[-1][0]) == ("Phone", "replaced")


def test_a_device_that_was_recognised_just_before_the_link_comes_in_as_the_person():
    home, _ana, phone = between_rounds("Ana", "Phone")
    phone.drop()
    home.link("Phone", "Ben")
    assert home.join("Phone", called="Ben").state["you"]["id"] == "Ben"


@pytest.mark.parametrize("phone_has_gone", [True, False])
def test_the_room_does_not_wait_for_the_linked_device_that_went(phone_has_gone):
    home = FakeHome()
    ana, phone, laptop = home.seat("Ana", "Phone", "Laptop")
    if phone_has_gone:
        phone.drop()
    home.link("Phone", "Laptop")
    ana.do("ready", ready=True)
    laptop.do("ready", ready=True)
    assert ana.phase == "playing"


def test_a_pause_and_an_early_end_stay_the_hosts_through_a_link():
    home, phone, ben = playing("Phone", "Ben")
    phone.do("set_room", pausing=False)
    phone.do("pause")
    home.link("Phone", "Laptop")
    assert (ben.state["paused_by"], ben.ask("resume")) == ("Laptop", "not_host")
    phone.do("end_game")
    home.link("Laptop", "Tablet")
    assert ben.state["ended_by"] == "Tablet"


@pytest.mark.parametrize("how", ["removed", "erased"])
def test_what_was_said_before_a_link_goes_with_the_person(how):
    home = FakeHome()
    ana, phone = home.seat("Ana", "Phone")
    phone.do("chat", text="Hello")
    home.link("Phone", "Ben")
    ana.do("remove", player="Ben") if how == "removed" else home.erase("Ben")
    assert {event["player"] for event in ana.events("forgotten")} == {"Phone", "Ben"}


def test_an_older_id_leaves_no_role_with_someone_who_has_been_erased():
    home = FakeHome("Phone")
    *_, ben = home.seat("Phone", "Laptop", "Ben")
    home.erase("Laptop")
    home.room.act(people.hear_of, {"Phone": Known("Laptop", None)})
    assert (ben.state["owner"], ben.names) == ("Ben", ["Ben"])
