"""A new device acts as a member, and the older one confirms or undoes that."""

from collections import Counter

import pytest

from app.people.members import BookEntry
from app.people.person import Known
from app.results.wins import Wins
from app.rooms import people
from app.rooms.attendance import RELOAD_MS
from app.rooms.denied import Denied
from app.rooms.door import MAX_REMEMBERED
from app.rooms.owners.holds import MOST_FOR_A_MEMBER
from app.store.games.wins import WinCount
from tests.support.fake_room import PATIENCE, FakeHome, between_rounds, finished, playing


def vouched(home, judge, member, device="Tablet"):
    newcomer = home.join(device)
    newcomer.do("claim", player=member)
    judge.do("answer_claim", claimant=device, allow=True)
    return newcomer


def without_eva(*others):
    """Eva owns the room and has played in it. Ben has vouched for a tablet while she is away."""
    home, eva, *devices = finished("Eva", "Ben", *others)
    eva.do("rematch")
    eva.drop()
    return home, vouched(home, devices[0], "Eva"), *devices


def doubts(device):
    return [each["player"] for each in device.state["you"]["doubts"]]


def rows(home):
    return [[entry.id for entry in member.entries] for member in home.parts.members.book.members]


def says_no(home, player="Tablet"):
    eva = home.join("Eva")
    eva.do("answer_doubt", player=player, was_me=False)
    return eva


def test_a_vouched_owner_is_the_owner_after_leaving_and_after_a_restart():
    home, tablet, ben = without_eva()
    assert (ben.names, ben.state["owner"], ben.state["host"]) == (["Eva", "Ben"], *["Tablet"] * 2)
    tablet.do("leave")
    assert ben.ask("remove", player="Tablet") == ben.ask("remove", player="Eva") == "is_host"
    ben.do("set_room", locked=True)
    home.restart()
    assert home.join("Tablet").state["host"] == "Tablet"


def test_a_member_with_no_seat_brings_her_name_wins_and_handicap():
    home, ana, eva = finished("Ana", "Eva")
    home.save()
    home.parts.tally.recount(1, Wins(Counter({frozenset({"Eva"}): 3})), [ana.state["game_id"]])
    ana.do("rematch")
    ana.do("set_handicap", seat=1, handicap={"blitz_size": 5})
    eva.do("leave")
    vouched(home, ana, "Eva")
    assert (ana.names, ana.state["tally"]) == (["Ana", "Eva"], [{"name": "Eva", "wins": 3}])
    assert ana.state["seats"][1]["handicap"] == {"blitz_size": 5}


def test_someone_who_was_dealt_in_as_a_second_eva_puts_it_right():
    home, ana, eva = between_rounds("Ana", "Eva")
    score = ana.state["seats"][1]["total"]
    eva.drop()
    tablet = home.join("Tablet", called="Eva")
    tablet.do("sit")
    assert ana.names == ["Ana", "Eva", "Eva (2)"]
    tablet.do("claim", player="Eva")
    ana.do("answer_claim", claimant="Tablet", allow=True)
    seats = ana.state["seats"]
    assert (tablet.seat, seats[1]["name"], seats[1]["total"]) == (1, "Eva", score)
    assert [seat["vacant"] for seat in seats] == [False, False, True]
    ana.do("start")
    assert ana.state["table"]["layouts"][2] is None
    ana.do("end_game")
    ana.do("rematch")
    assert ana.sitters == ["Ana", "Tablet"]


def test_nobody_swaps_their_seat_for_that_of_someone_who_is_here_or_on_their_own_word():
    home, ana, ben, cy = between_rounds("Ana", "Ben", "Cy")
    assert cy.ask("claim", player="Ben") == "seated"
    ana.drop()
    ben.drop()
    home.clock.advance(PATIENCE.host_away_ms)
    cy.do("claim", player="Ben")
    assert cy.ask("answer_claim", claimant="Cy", allow=True) == "not_host"


def test_a_scorepads_guest_is_claimed_by_name():
    home = FakeHome()
    ana = home.join("Ana")
    count = WinCount(1, Wins(), [BookEntry("guest", None, "Oma")])
    home.room.act(people.hear_of_wins, count, [])
    oma = home.join("Tablet", called="oma", said={"ask_first": True})
    oma.do("claim", player=oma.state["you"]["namesake"]["id"])
    ana.do("answer_claim", claimant="Tablet", allow=True)
    assert (ana.names, rows(home)) == (["Ana", "Oma"], [["guest", "Tablet"]])
    assert home.join("Other").ask("claim", player="guest") == "no_such_player"


def test_the_older_device_outranks_the_newer_and_has_one_seat_with_it():
    home, tablet, ben = without_eva()
    eva = home.join("Eva")
    assert (eva.state["owner"], eva.seat, ben.names) == ("Eva", None, ["Eva", "Ben"])
    assert (doubts(eva), doubts(tablet)) == (["Tablet"], [])
    assert eva.state["you"]["doubts"][0]["vouched_by"] == "Ben"
    eva.do("sit")
    assert (eva.seat, tablet.ask("sit"), ben.sitters) == (0, "seated", ["Eva", "Ben"])
    eva.drop()
    home.clock.advance(RELOAD_MS - 1)
    assert ben.state["owner"] == "Eva"
    home.clock.advance(1)
    tablet.do("sit")
    assert (ben.state["owner"], ben.sitters) == ("Tablet", ["Tablet", "Ben"])


def test_between_rounds_the_seat_goes_to_whichever_device_comes():
    home, tablet, ben = without_eva()
    tablet.drop()
    home.join("Eva").drop()
    assert ben.sitters == ["Eva", "Ben"]
    assert (home.join("Tablet").seat, ben.sitters) == (0, ["Tablet", "Ben"])


def test_two_devices_of_a_member_who_has_no_seat_get_one_between_them():
    home, tablet, ben = without_eva()
    tablet.do("leave")
    home.seat("Tablet", "Eva")
    assert ben.sitters == ["Ben", "Tablet"]


def test_a_member_who_chose_to_watch_still_does_after_a_reload():
    home, tablet, _ben = without_eva()
    tablet.do("stand")
    assert home.join("Tablet").seat is None


def test_the_newer_device_cannot_shut_the_older_out():
    home, ana, ben = between_rounds("Ana", "Ben")
    ben.drop()
    tablet = vouched(home, ana, "Ben")
    ana.do("leave")
    assert (tablet.state["host"], tablet.ask("remove", player="Ben")) == ("Tablet", "is_host")
    for number in range(MAX_REMEMBERED + 1):
        home.join(f"Passer-by {number}").do("leave")
    tablet.do("set_room", locked=True)
    assert doubts(home.join("Ben")) == ["Tablet"]
    assert "Ben" in tablet.state["you"]["may_not_remove"]


def bens_three_devices():
    """He has called the tablet his own, and not yet answered about the laptop."""
    home, ana, ben, _cy = finished("Ana", "Ben", "Cy")
    ana.do("rematch")
    ben.drop()
    vouched(home, ana, "Ben").drop()
    laptop = vouched(home, ana, "Ben", "Laptop")
    ben = home.join("Ben")
    ben.do("answer_doubt", player="Tablet", was_me=True)
    return home, ana, ben, home.join("Tablet"), laptop


@pytest.mark.parametrize("named", ["Ben", "Tablet"])
def test_a_member_is_removed_and_let_back_in_with_all_their_devices(named):
    home, ana, *devices = bens_three_devices()
    for _ in range(2):
        ana.do("remove", player=named)
    assert all(device.closed for device in devices)
    assert (ana.names, ana.state["watchers"]) == (["Ana", "Cy"], [])
    assert ana.state["you"]["removed"] == [{"id": "Ben", "name": "Ben"}]
    ana.do("readmit", player="Ben")
    assert not home.snapshot().removed


def test_removing_a_device_in_doubt_leaves_the_older_ones():
    home, ana, *_ = bens_three_devices()
    ana.do("remove", player="Laptop")
    assert home.snapshot().removed == {"Laptop"}


def test_yes_confirms_for_good():
    home, tablet, _ben, _cy = without_eva("Cy")
    tablet.do("remove", player="Cy")
    eva = home.join("Eva")
    eva.do("answer_doubt", player="Tablet", was_me=True)
    assert eva.ask("answer_doubt", player="Tablet", was_me=False) == "no_such_claim"
    tablet.do("sit")
    assert (doubts(eva), home.snapshot().removed, tablet.closed) == ([], {"Cy"}, False)


def test_a_yes_on_the_old_device_itself_leaves_nothing_to_ask():
    home, _ana, ben = playing("Ana", "Ben")
    vouched(home, ben, "Ben")
    assert doubts(ben) == []


def misrule(host):
    host.do("remove", player="Cy")
    host.do("set_name", player="Di", name="Loser")
    host.do("set_name", player="Di", name="Worse")
    host.do("join_rows", player="Ben", into="Di")
    host.do("new_season")
    host.do("new_season")


def check_all_is_as_it_was(home, eva):
    book = home.parts.members.book
    assert (eva.state["owner"], eva.state["host"], eva.state["season"]) == ("Eva", "Eva", 1)
    assert [book.member_of(id_).name for id_ in ("Eva", "Ben", "Cy", "Di")] == [
        *("Eva", "Ben", "Cy", "Aunt Di")
    ]
    assert (home.snapshot().holds, doubts(eva)) == ((), [])
    assert all(len(member.people) <= 1 for member in book.members)
    assert not any(entry.earlier_names for entry in book.entries.values())
    assert "Cy" not in home.snapshot().removed


def with_a_named_aunt():
    home, eva, ben, *_ = finished("Eva", "Ben", "Cy", "Di")
    eva.do("set_name", player="Di", name="Aunt Di")
    eva.do("rematch")
    eva.drop()
    return home, vouched(home, ben, "Eva"), ben


@pytest.mark.parametrize("restarted", [False, True])
def test_no_puts_the_newcomer_out_and_reverses_what_they_did(restarted):
    home, tablet, _ben = with_a_named_aunt()
    misrule(tablet)
    if restarted:
        home.restart()
    eva = says_no(home)
    check_all_is_as_it_was(home, eva)
    assert (eva.seat is not None, home.snapshot().removed) == (True, {"Tablet"})
    with pytest.raises(Denied):
        home.join("Tablet")


def nothing_more(home, tablet, ben):
    return "Tablet"


def erases_itself(home, tablet, ben):
    home.erase("Tablet")
    return "Tablet"


def links_with_the_accomplice(home, tablet, ben):
    home.link("Tablet", "Laptop")
    return "Laptop"


def is_parted_and_removed(home, tablet, ben):
    ben.do("part_row", player="Tablet")
    ben.do("remove", player="Tablet")
    return "Tablet"


def passes_the_room_on_and_on(home, tablet, ben):
    third = home.join("Third")
    ben.do("make_host", player="Third")
    assert third.ask("remove", player="Eva") == "is_host"
    home.erase("Third")
    return "Tablet"


@pytest.mark.parametrize(
    "then",
    [
        nothing_more,
        erases_itself,
        links_with_the_accomplice,
        is_parted_and_removed,
        passes_the_room_on_and_on,
    ],
)
def test_two_guests_cannot_keep_a_room_from_its_owner(then):
    home, tablet, ben = with_a_named_aunt()
    tablet.do("make_host", player="Ben")
    assert ben.ask("remove", player="Eva") == "is_host"
    misrule(ben)
    newcomer = then(home, tablet, ben)
    home.parts.setup.switch(locked=True)
    home.restart()
    check_all_is_as_it_was(home, says_no(home, newcomer))


def test_an_accomplice_cannot_take_the_room_back_by_a_no_of_their_own():
    home, tablet, ben = without_eva()
    tablet.do("make_host", player="Ben")
    ben.drop()
    vouched(home, tablet, "Ben", "Laptop").do("make_host", player="Tablet")
    says_no(home)
    ben = home.join("Ben")
    assert ben.ask("answer_doubt", player="Laptop", was_me=False) is None
    assert ben.state["owner"] == "Eva"


def test_a_room_that_came_back_and_was_then_given_away_stays_given():
    home, tablet, ben, _cy = without_eva("Cy")
    tablet.do("make_host", player="Ben")
    eva = home.join("Eva")
    ben.do("make_host", player="Eva")
    eva.do("make_host", player="Cy")
    eva.do("answer_doubt", player="Tablet", was_me=False)
    assert eva.state["owner"] == "Cy"


def test_what_was_done_with_a_lent_role_is_reversed_but_not_what_is_done_with_a_later_one():
    home, ana, ben, cy, _di, _ed = between_rounds("Ana", "Ben", "Cy", "Di", "Ed")
    ben.drop()
    tablet = vouched(home, ana, "Ben")
    ana.do("leave")
    cy.do("make_host", player="Tablet")
    tablet.do("make_host", player="Cy")
    cy.do("remove", player="Di")
    home.join("Ana").do("leave")
    cy.do("remove", player="Ed")
    home.join("Ben").do("answer_doubt", player="Tablet", was_me=False)
    assert (home.snapshot().removed, cy.state["owner"]) == ({"Ed", "Tablet"}, "Ana")


def test_what_the_older_device_has_done_since_stands():
    home, tablet, _ben = without_eva()
    tablet.do("set_name", player="Ben", name="Loser")
    tablet.do("new_season")
    eva = home.join("Eva")
    eva.do("sit")
    eva.do("set_name", player="Ben", name="Benji")
    eva.do("new_season")
    hers = home.snapshot().seasons[-1]
    eva.do("answer_doubt", player="Tablet", was_me=False)
    assert (eva.names, home.snapshot().seasons) == (["Eva", "Benji"], (hers,))


@pytest.mark.parametrize("order", [("Tablet", "Laptop"), ("Laptop", "Tablet")])
def test_two_impostors_are_undone_in_either_order(order):
    home, tablet, ben = with_a_named_aunt()
    tablet.do("set_name", player="Di", name="Loser")
    tablet.drop()
    vouched(home, ben, "Eva", "Laptop").do("set_name", player="Di", name="Worse")
    for newcomer in order:
        eva = says_no(home, newcomer)
    check_all_is_as_it_was(home, eva)


def test_a_device_that_was_never_confirmed_is_older_than_the_next():
    home, tablet, ben, _cy = without_eva("Cy")
    tablet.do("set_name", player="Ben", name="Benji")
    tablet.drop()
    laptop = vouched(home, ben, "Eva", "Laptop")
    laptop.do("set_name", player="Ben", name="Loser")
    assert laptop.ask("remove", player="Tablet") == "is_host"
    tablet = home.join("Tablet")
    tablet.do("answer_doubt", player="Laptop", was_me=False)
    assert (tablet.state["owner"], sorted(tablet.names)) == ("Tablet", ["Benji", "Cy", "Eva"])


def test_no_takes_the_seat_back_with_its_score_and_deals_a_duel_again():
    home = FakeHome(game="duel", turn_s=0)
    ana, eva = home.seat("Ana", "Eva")
    ana.do("start")
    eva.drop()
    seen = vouched(home, ana, "Eva").state["table"]["round"]
    eva = says_no(home)
    assert (eva.seat, eva.state["table"]["round"], eva.names) == (1, seen + 1, ["Ana", "Eva"])


@pytest.mark.parametrize("taken_after_the_end", [True, False])
def test_no_takes_the_seat_back_when_the_game_is_over_too(taken_after_the_end):
    home, ana, eva = between_rounds("Ana", "Eva")
    eva.drop()
    if taken_after_the_end:
        ana.do("end_game")
    vouched(home, ana, "Eva")
    if not taken_after_the_end:
        ana.do("end_game")
    assert (says_no(home).seat, ana.names) == (1, ["Ana", "Eva"])


def test_no_leaves_the_newcomer_a_game_that_was_all_their_own():
    home, tablet, ben = without_eva()
    tablet.do("start")
    eva = says_no(home)
    assert (eva.seat, ben.sitters, ben.state["seats"][0]["vacant"]) == (
        None,
        ["Tablet", "Ben"],
        True,
    )


def test_games_that_are_not_saved_yet_move_back_with_an_undone_season():
    home, tablet, ben = without_eva()
    tablet.do("new_season")
    home.save()
    tablet.do("start")
    tablet.do("end_game")
    says_no(home)
    write = home.save()
    assert ({sheet.head.season for sheet in write.sheets}, write.row.seasons) == ({1}, [])
    assert (write.seasons_undone, write.season_to_count, ben.state["season"]) == (True, 1, 1)


def test_erasing_the_newer_device_only_ends_its_hold():
    home, _tablet, ben = without_eva()
    home.erase("Tablet")
    assert (ben.state["owner"], home.snapshot().holds) == ("Eva", ())
    assert home.join("Eva").names == ["Ben", "Eva"]


def test_erasing_the_older_device_leaves_the_room_with_the_newer():
    home, tablet, ben = without_eva()
    tablet.drop()
    home.join("Eva")
    home.erase("Eva")
    assert (ben.state["owner"], home.join("Tablet").state["host"]) == ("Tablet", "Tablet")


def test_an_erased_persons_earlier_name_is_not_put_back():
    home, tablet, _ben = with_a_named_aunt()
    tablet.do("set_name", player="Di", name="Loser")
    assert "Aunt" not in str(home.save().row.snapshot)
    home.erase("Di")
    says_no(home)
    assert home.parts.members.book.member_of("Di").name == "Former player"


@pytest.mark.parametrize(("old", "new"), [("Tablet", "Eva"), ("Eva", "Tablet")])
def test_linking_the_two_leaves_one_person_and_no_question(old, new):
    home, tablet, ben = without_eva()
    tablet.do("new_season")
    home.link(old, new)
    assert (home.snapshot().holds, ben.state["owner"], ben.sitters) == ((), new, [new, "Ben"])


def test_the_question_follows_the_older_device_through_a_link_and_a_rename():
    home, _tablet, ben = without_eva()
    home.link("Eva", "Laptop")
    home.room.act(people.hear_of, {"Tablet": Known("Tablet", "Rude")})
    assert ben.names == ["Laptop", "Ben"]
    laptop = home.join("Laptop")
    assert (doubts(laptop), laptop.state["owner"]) == (["Tablet"], "Laptop")


def test_an_owner_is_put_under_nobody_by_a_claim_or_a_link():
    home, ana, ben, cy = finished("Ana", "Ben", "Cy")
    ana.do("rematch")
    ben.drop()
    ana.do("claim", player="Ben")
    cy.do("answer_claim", claimant="Ana", allow=True)
    cy.drop()
    vouched(home, ana, "Cy")
    home.link("Ana", "Tablet")
    assert {device.state["owner"] for device in home.seat("Ben", "Cy")} == {"Tablet"}


def test_a_browser_that_forgets_her_every_week_never_runs_out_or_pushes_out_the_first():
    home, device, ben = without_eva()
    for week in range(2 * MOST_FOR_A_MEMBER):
        device.drop()
        device = vouched(home, ben, "Eva", f"Week {week}")
        assert ben.state["owner"] == device.id
    holds = home.snapshot().holds
    assert (len(holds), holds[0].person) == (MOST_FOR_A_MEMBER, "Tablet")


def joined_rows(host):
    host.do("list_members")
    return {m["name"]: [row["id"] for row in m["joined"]] for m in host.state["you"]["members"]}


def test_a_host_joins_two_rows_and_parts_them_and_that_gives_no_rights():
    _home, ana, ben, second = finished("Ana", "Ben", "Second")
    ana.do("rematch")
    for _ in range(2):
        ana.do("join_rows", player="Second", into="Ana")
    assert joined_rows(ana) == {"Ana": ["Second"], "Ben": []}
    assert joined_rows(ben) == {"Ana": [], "Ben": []}
    assert ana.ask("join_rows", player="Nobody", into="Ana") == "no_such_player"
    ana.do("leave")
    assert (second.state["owner"], second.names) == ("Ana", ["Ben", "Ana"])
    for _ in range(2):
        ben.do("part_row", player="Second")
    assert second.names == ["Ben", "Second"]


def test_parting_a_vouched_row_ends_the_hold_but_not_an_owners():
    home, tablet, ben, cy = without_eva("Cy")
    cy.drop()
    vouched(home, tablet, "Cy", "Laptop")
    tablet.do("part_row", player="Laptop")
    assert (ben.names, doubts(home.join("Cy"))) == (["Eva", "Ben", "Laptop"], [])
    assert tablet.ask("part_row", player="Tablet") == "not_allowed"
    tablet.do("leave")
    assert (ben.ask("part_row", player="Tablet"), joined_rows(ben)["Eva"]) == ("not_allowed", [])
