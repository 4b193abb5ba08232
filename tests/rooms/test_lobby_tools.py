"""The pinned note, a bot's level, who waits for a seat, and the host's offers."""

import msgspec
import pytest

from app.rooms.owners.offers import QUIET_MS
from app.rooms.owners.setup import Setup
from app.rooms.snapshot import Snapshot
from app.words.language import Language
from tests.support.fake_room import FakeHome, playing


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        (" https://call.example/us?pin=1#a ", "https://call.example/us?pin=1#a"),
        ("Call.Example/Us", "https://call.example/Us"),
        ("call.example:8443/us", "https://call.example:8443/us"),
        ("HTTP://nas/call", "http://nas/call"),
        ("https://bücher.example", "https://xn--bcher-kva.example/"),
        ("", None),
    ],
)
def test_a_note_is_shown_to_all_and_stored_with_the_room(typed, link):
    home = FakeHome()
    ana, ben = home.seat("Ana", "Ben")
    ana.do("pin_note", text="  Our   call ", link=typed)
    assert ben.state["note"] == {"text": "Our call", "link": link}
    stored = msgspec.convert(msgspec.to_builtins(home.snapshot()), Snapshot)
    assert msgspec.to_builtins(Setup(home.parts.game, stored).note) == ben.state["note"]
    ana.do("pin_note", text=" ")
    assert ben.state["note"] is None


@pytest.mark.parametrize(
    "link",
    [
        "javascript:alert(1)",
        "java\nscript:alert(1)",
        "data:text/html,hello",
        "ftp://call.example",
        "https://call.example@other.example",
        "https://call.example/us Passcode: 123",
        "ask Ana",
        "zoom",
        "https://call.example/" + "a" * 1000,
    ],
)
def test_what_is_no_web_address_leaves_the_note_as_it_was(link):
    ana = FakeHome().join("Ana")
    ana.do("pin_note", link="call.example")
    assert ana.ask("pin_note", text="New", link=link) == "invalid"
    assert ana.state["note"] == {"text": "", "link": "https://call.example/"}


def test_a_bot_changes_level_in_its_seat_but_never_within_a_round():
    home = FakeHome(countdown_s=0, fair_ms=0)
    ana = home.join("Ana")
    ana.do("add_bot", level="easy")
    before = ana.state["seats"][1]
    assert ana.state["you"]["may_at"]["set_level"] == [1]
    assert ana.ask("set_level", seat=0, level="hard") == "no_such_player"
    assert ana.ask("set_level", seat=1, level="clever") == "invalid"
    ana.do("set_level", seat=1, level="hard")
    assert ana.state["seats"][1] == before | {"bot": "hard"}
    ana.do("start")
    assert ana.ask("set_level", seat=1, level="easy") == "wrong_phase"
    home.play_round(ana)
    ana.do("set_level", seat=1, level="easy")
    assert ana.state["seats"][1]["bot"] == "easy"


def test_a_bot_is_stored_in_english_and_read_in_ones_own_language():
    home = FakeHome()
    ana = home.join("Ana")
    states = []
    ana.send = lambda message: states.append(message.data)
    ana.do("add_bot", level="easy")
    german = Language("de", "de", {"a bot|Pretzel": ("Brezel",)})
    assert german.say(states[-1].seats[1].name) == "Brezel"
    assert msgspec.to_builtins(home.snapshot())["seats"][1]["bot_name"] == "Pretzel"


def test_a_latecomer_waits_for_a_seat_and_one_who_chose_to_watch_does_not():
    home, ana, _, cy = playing("Ana", "Ben", "Cy")
    cy.do("stand")
    di = home.join("Di")
    assert [watcher["id"] for watcher in ana.state["watchers"]] == ["Cy", "Di"]
    assert ana.state["unseated"] == ["Di"]
    di.do("sit")
    assert ana.state["unseated"] == []


def offers(device):
    return [
        (each["player"], each["kind"], each["accepted"]) for each in device.state["you"]["offers"]
    ]


def test_an_offer_is_made_once_answered_once_and_not_pressed():
    home, ana, ben, cy = playing("Ana", "Ben", "Cy")
    for _ in range(2):
        ana.do("offer", player="Ben", kind="large_print")
    assert offers(ana) == offers(ben) == [("Ben", "large_print", None)]
    assert offers(cy) == offers(home.join(None, watch=True)) == []
    (offer,) = ben.state["you"]["offers"]
    for other in (ana, cy):
        assert other.ask("answer_offer", id=offer["id"], accept=True) == "stale"
    ben.do("answer_offer", id=offer["id"], accept=False)
    assert ben.ask("answer_offer", id=offer["id"], accept=True) == "stale"
    assert ana.ask("offer", player="Ben", kind="large_print") == "too_fast"
    assert (offers(ana), offers(ben)) == ([("Ben", "large_print", False)], [])
    home.clock.advance(QUIET_MS)
    ana.do("offer", player="Ben", kind="large_print")
    assert ben.ask("answer_offer", id=offer["id"], accept=True) == "stale"
    assert offers(ben) == [("Ben", "large_print", None)]


def test_an_offer_waits_for_someone_away_follows_a_link_and_is_for_one_of_a_pair():
    home = FakeHome(preset="pairs")
    ana, ben, cy = home.seat("Ana", "Ben", "Cy")
    cy.do("sit", seat=1)
    ben.drop()
    ana.do("offer", player="Ben", kind="language", language="en")
    assert offers(cy) == []
    home.link("Ben", "Benjamin")
    ben = home.join("Benjamin")
    assert offers(ben) == [("Benjamin", "language", None)]
    ben.do("stand")
    assert offers(ana) == offers(ben) == []


def test_only_what_the_room_has_can_be_offered():
    ana, ben = FakeHome().seat("Ana", "Ben")
    for language in (None, "xx", "en-XA"):
        assert ana.ask("offer", player="Ben", kind="language", language=language) == "invalid"
    for player in ("Ana", "Nobody"):
        assert ana.ask("offer", player=player, kind="hints") == "no_such_player"
    ana.do("offer", player="Ben", kind="hints")
    assert offers(ben) == [("Ben", "hints", None)]
    for rule in ("off", "by_seat"):
        ana.do("set_rules", rules={"hints": rule})
        assert offers(ben) == []
        assert ana.ask("offer", player="Ben", kind="hints") == "not_allowed"
