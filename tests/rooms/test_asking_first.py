"""Before anyone is vouched for: "Is that you?", asking, and knocking at a locked room."""

import pytest

from app.rooms.attendance import RELOAD_MS
from app.rooms.denied import Denied
from app.rooms.timeouts import CLAIM_LAPSES_MS
from app.rooms.vouching.arrival import MOST_AT_THE_DOOR
from tests.support.fake_room import PATIENCE, FakeHome, between_rounds, finished

AS_A_PAGE = {"ask_first": True}


def next_week(*names):
    """They have all played here, and only the first is back in the lobby."""
    home, host, *others = finished(*names)
    host.do("rematch")
    for device in others:
        device.do("leave")
    return home, host


def knock(home, device="Tablet", name="Eva"):
    with pytest.raises(Denied) as refusal:
        home.join(device, said={"knock_as": name})
    return refusal.value.error, str(refusal.value.message)


@pytest.mark.parametrize("typed", ["Eva", "eva"])
def test_a_newcomer_with_an_absent_members_name_is_asked_before_being_seated(typed):
    home, ana = next_week("Ana", "Eva")
    tablet = home.join("Tablet", called=typed, said=AS_A_PAGE)
    assert (tablet.state["you"]["namesake"], ana.names) == ({"id": "Eva", "name": "Eva"}, ["Ana"])
    tablet.do("claim", player="Eva")
    ana.do("answer_claim", claimant="Tablet", allow=True)
    assert (ana.names, tablet.seat, tablet.state["you"]["namesake"]) == (["Ana", "Eva"], 1, None)


def test_another_eva_says_so_once():
    home, ana = next_week("Ana", "Eva")
    home.join("Other", called="Eva", said=AS_A_PAGE).do("claim", player=None)
    assert ana.names == ["Ana", "Eva (2)"]
    assert home.join("Other", called="Eva", said=AS_A_PAGE).state["you"]["namesake"] is None


def test_nobody_is_asked_about_a_member_who_is_here_and_no_program_is_asked_at_all():
    home, ana = next_week("Ana", "Eva")
    home.join("Other", called="Ana", said=AS_A_PAGE)
    home.join("Program", called="Eva")
    assert ana.names == ["Ana", "Ana (2)", "Eva (2)"]


def test_the_question_and_the_request_outlast_a_restart():
    home, _ana = next_week("Ana", "Eva")
    home.join("Tablet", called="Eva", said=AS_A_PAGE)
    home.restart()
    tablet = home.join("Tablet", called="Eva", said=AS_A_PAGE)
    assert (tablet.seat, tablet.state["you"]["namesake"]["id"]) == (None, "Eva")
    tablet.do("claim", player="Eva")
    home.restart()
    home.join("Ana").do("answer_claim", claimant="Tablet", allow=True)
    assert home.join("Tablet").names == ["Ana", "Eva"]


def test_asking_as_one_comes_in_never_takes_a_seat_in_the_lobby():
    home = FakeHome()
    ana, eva = home.seat("Ana", "Eva")
    eva.drop()
    home.join("Tablet", called="Eva", said={"claim": "Eva"})
    assert max(len(state["seats"]) for state in ana.messages("state")) == 2
    assert ana.state["claims"][0]["claimant"]["id"] == "Tablet"


@pytest.mark.parametrize("ending", ["withdrawn", "refused"])
def test_asking_in_the_lobby_gives_up_ones_own_seat_until_it_comes_to_nothing(ending):
    home = FakeHome()
    ana, eva, tablet = home.seat("Ana", "Eva", "Tablet")
    tablet.do("claim", player="Eva")
    assert (ana.names, ana.state["unseated"]) == (["Ana", "Eva"], [])
    if ending == "withdrawn":
        tablet.do("claim", player=None)
    else:
        eva.do("answer_claim", claimant="Tablet", allow=False)
    assert tablet.seat == 2


def test_the_second_eva_is_asked_about_by_her_own_name():
    home = FakeHome()
    ana, _eva = home.seat("Ana", "Eva")
    second = home.join("Second", called="Eva")
    ana.do("start")
    second.drop()
    screen = home.join(None, watch=True)
    screen.do("list_members")
    [listed] = [each for each in screen.state["you"]["members"] if each["id"] == "Second"]
    assert (listed["name"], listed["plain_name"]) == ("Eva (2)", "Eva")
    tablet = home.join("Tablet", called=listed["plain_name"], said={"claim": "Second"})
    [claim] = ana.state["claims"]
    assert (claim["name"], claim["claimant"]["name"], claim["same_name"]) == (
        "Eva (2)",
        "Eva",
        True,
    )
    ana.do("answer_claim", claimant="Tablet", allow=True)
    assert (ana.names, tablet.state["you"]["name"]) == (["Ana", "Eva", "Eva (2)"], "Eva")
    assert screen.state["you"]["members"] is None


def test_a_lone_players_seat_moves_and_the_rest_waits_for_someone_to_ask():
    home = FakeHome()
    phone = home.join("Ana")
    phone.do("add_bot", level="easy")
    phone.do("set_handicap", seat=0, handicap={"blitz_size": 5})
    phone.do("start")
    phone.drop()
    tablet = home.join("Tablet", called="Ana", said={"claim": "Ana"})
    home.clock.advance(RELOAD_MS)
    assert (tablet.seat, tablet.names[0], tablet.state["owner"]) == (0, "Ana (2)", "Ana")
    assert (home.snapshot().holds, list(home.snapshot().handicaps)) == ((), ["Ana"])
    assert tablet.state["you"]["namesake"] is None
    ben = home.join("Ben")
    ben.do("sit")
    tablet.do("claim", player=tablet.state["you"]["namesake"]["id"])
    ben.do("answer_claim", claimant="Tablet", allow=True)
    assert (tablet.names[0], tablet.state["owner"]) == ("Ana", "Tablet")


def test_a_claimant_who_is_host_gives_themselves_a_seat_but_not_the_room():
    home, ana, ben = between_rounds("Ana", "Ben")
    ana.drop()
    ben.drop()
    tablet = home.join("Tablet")
    tablet.do("claim", player="Ana")
    home.clock.advance(PATIENCE.host_away_ms)
    assert tablet.state["claims"][0]["gives"] == "seat"
    tablet.do("answer_claim", claimant="Tablet", allow=True)
    assert (tablet.names, tablet.state["owner"]) == (["Tablet", "Ben"], "Ana")


def locked_without_its_owner():
    home, eva, ben = between_rounds("Eva", "Ben")
    eva.do("set_room", locked=True)
    eva.drop()
    return home, ben


def test_the_owner_is_let_into_her_locked_room_on_a_members_yes():
    home, ben = locked_without_its_owner()
    assert knock(home)[0] == knock(home)[0] == "waiting"
    [claim] = ben.state["claims"]
    assert (claim["at_door"], claim["gives"], ben.state["watchers"]) == (True, "room", [])
    ben.do("answer_claim", claimant="Tablet", allow=True)
    tablet = home.join("Tablet", said={"knock_as": "Eva"})
    assert (tablet.seat, tablet.names[0], tablet.state["owner"]) == (0, "Eva", "Tablet")


def test_a_knock_tells_nothing_of_who_is_a_member_or_is_here():
    home, ben = locked_without_its_owner()
    answers = {knock(home, "Tablet", "Eva"), knock(home, "Other", "Nobody")}
    assert [claim["claimant"]["id"] for claim in ben.state["claims"]] == ["Tablet"]
    ben.drop()
    assert answers == {knock(home)}


def test_with_nobody_to_say_yes_a_locked_room_stays_locked():
    home = FakeHome("Eva")
    eva = home.join("Eva")
    eva.do("set_room", locked=True)
    eva.drop()
    for _ in range(10):
        assert knock(home)[0] == "waiting"
        home.clock.advance(PATIENCE.host_away_ms / 3)
    assert [seat.sitters[0].id for seat in home.snapshot().seats] == ["Eva"]


def test_a_no_at_the_door_stands_for_a_minute_and_then_the_knocker_is_forgotten():
    home, ben = locked_without_its_owner()
    knock(home)
    ben.do("answer_claim", claimant="Tablet", allow=False)
    assert (knock(home)[0], ben.state["claims"]) == ("refused", [])
    home.clock.advance(CLAIM_LAPSES_MS)
    assert "Tablet" not in {*home.parts.roster.names, *home.snapshot().people()}
    assert knock(home)[0] == "waiting"


def test_a_crowd_at_the_door_is_not_all_put_to_the_room():
    home, ben = locked_without_its_owner()
    for number in range(2 * MOST_AT_THE_DOOR):
        knock(home, f"Device {number}")
    assert len(ben.state["claims"]) == MOST_AT_THE_DOOR


def test_knocking_lets_in_nobody_who_was_removed_or_says_they_are():
    home, ana, _eva = between_rounds("Ana", "Eva")
    ana.do("set_room", locked=True)
    ana.do("remove", player="Eva")
    assert (knock(home, "Eva", "Ana")[0], knock(home)[0]) == ("removed", "waiting")
    assert ana.state["claims"] == []
