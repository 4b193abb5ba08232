"""Who is shown whose hand, when, and what a hand may show."""

import pytest

from app.games.blitz.about import ABOUT
from app.games.blitz.cards import full_deck
from app.rooms.messages.reaches import see_hands, take_reach
from app.rooms.round.carrying import EVERY_MS, HELD_MS, LATE_MS, LATE_RUNNING, MOST_OWED, REST_MS
from tests.support.fake_room import FakeClock, FakeHome, playing


def ask(device, more=MOST_OWED):
    device.room.act(see_hands, device.visitor, {"more": more})
    return device


def reach(device, wait=EVERY_MS, **body):
    device.room.act(take_reach, device.visitor, body)
    device.home.clock.advance(wait)
    assert not device.room.closed


def hands(device):
    return [hand for message in device.messages("hands") for hand in message["hands"]]


def blitz_card(device):
    return device.table()["layouts"][device.seat]["blitz"]


def test_a_hand_goes_only_to_those_who_ask_and_is_neither_numbered_nor_kept():
    home, ana, ben, cy = playing("Ana", "Ben", "Cy")
    tv, card = ask(home.join(None, watch=True)), blitz_card(ana)
    home.clock.advance(500)
    ask(ana), ask(ben)
    before = len(cy.heard), home.parts.audience.seq

    reach(ana, card=card, to="dutch", pile=0, way=40, seat=2, by_ms=10**9)
    reach(ana)

    carried = {"card": card, "to": "dutch", "pile": 0, "way": 40, "by_ms": HELD_MS}
    anas = {"seat": 0, "player": "Ana"}
    assert hands(ben) == hands(tv) == [anas | carried, anas | {"by_ms": 0}]
    assert hands(ana) == []
    assert (len(cy.heard), home.parts.audience.seq) == before
    assert home.runner.round.moves == []


@pytest.mark.parametrize("preset", [preset.name for preset in ABOUT.presets])
def test_of_a_whole_deck_only_the_senders_face_up_cards_are_shown(preset):
    home = FakeHome(preset=preset, countdown_s=0, fair_ms=0)
    ana, *_ = home.seat("Ana", "Ben", "Cy", "Di")
    tv = home.join(None, watch=True)
    ana.do("start")
    home.clock.advance(home.parts.setup.conduct.countdown_ms)
    for _ in range(2):
        ana.move(do="flip")
    layout = ana.table()["layouts"][ana.seat]
    for card in [*full_deck(13), "", "Ah", "<b>"]:
        ask(tv)
        reach(ana, wait=EVERY_MS, card=card)
    face_up = {layout["blitz"], layout["waste"], *(post[-1] for post in layout["posts"])}
    assert {hand["card"] for hand in hands(tv)} == face_up


def test_a_card_that_is_covered_before_its_hand_is_sent_is_not_shown():
    _, ana, ben = playing("Ana", "Ben")
    ana.move(do="flip")
    ask(ben)
    reach(ana, wait=0)
    reach(ana, wait=0, card=ana.table()["layouts"][0]["waste"])
    ana.move(do="flip")
    ana.home.clock.advance(EVERY_MS)
    assert [hand.get("card") for hand in hands(ben)] == [None]


@pytest.mark.parametrize(
    "wrong",
    [
        {"to": "dutch", "pile": 1},
        {"to": "post", "pile": 6},
        {"pile": 0},
        {"to": "waste"},
        {"to": "post", "pile": -1},
        {"way": 101},
        {"way": float("nan")},
        {"card": ["R1"]},
    ],
    ids=str,
)
def test_a_reach_for_no_real_place_is_passed_over_in_silence(wrong):
    _, ana, ben = playing("Ana", "Ben")
    ask(ben)
    reach(ana, **{"card": blitz_card(ana)} | wrong)
    assert hands(ben) == ana.messages("refused") == []


def test_no_hand_comes_from_a_watcher_a_paused_table_or_someone_who_has_gone():
    home, ana, ben = playing("Ana", "Ben")
    tv, card = ask(home.join(None, watch=True)), blitz_card(ana)
    reach(home.join("Cy"), card=card)
    reach(tv, card=card)
    home.room.act(take_reach, ana.visitor, {"card": card})
    ana.do("pause")
    reach(ana, card=card)
    ana.do("resume")
    home.room.act(take_reach, ben.visitor, {"card": blitz_card(ben)})
    ben.drop()
    home.clock.advance(EVERY_MS)
    assert tv.messages("hands") == []
    reach(ana, card=card)
    assert len(hands(tv)) == 1


def test_a_duel_shows_no_card():
    home = FakeHome(game="duel")
    ana, ben = home.seat("Ana", "Ben")
    ana.do("start")
    ask(ben)
    reach(ana, card=ana.table()["mine"]["hand"][0])
    assert hands(ben) == []


def test_partners_have_a_hand_each_and_share_a_message_with_the_latest_of_each():
    home = FakeHome(teams=True, countdown_s=0, fair_ms=0)
    ana, ben, cy = home.seat("Ana", "Ben", "Cy")
    if cy.seat != ana.seat:
        cy.do("sit", seat=ana.seat)
    if ben.seat == ana.seat:
        ben.do("sit")
    ana.do("start")
    card = blitz_card(ana)
    ask(ana)
    for way in (10, 20):
        for partner in (ana, cy):
            home.room.act(take_reach, partner.visitor, {"card": card, "to": "dutch", "way": way})
    home.clock.advance(EVERY_MS)
    [message] = ana.messages("hands")
    told = [(hand["seat"], hand["player"], hand["way"]) for hand in message["hands"]]
    assert told == [(ana.seat, "Ana", 20), (ana.seat, "Cy", 20)]


def test_a_line_that_falls_behind_loses_hands_and_no_moves():
    _, ana, ben = playing("Ana", "Ben")
    card = blitz_card(ana)
    ask(ben, 10**6)
    for _ in range(MOST_OWED + 5):
        reach(ana, card=card)
        ana.move(do="flip")
    assert (len(hands(ben)), len(ben.events())) == (MOST_OWED, MOST_OWED + 5)
    ask(ben, 8)
    reach(ana, card=card)
    ask(ben, 0)
    reach(ana, card=card)
    assert len(hands(ben)) == MOST_OWED + 1


class BusyClock(FakeClock):
    late_ms = 0

    def call_at(self, when, action):
        return super().call_at(when + self.late_ms, action)


def test_a_busy_node_rests_its_hands():
    home = FakeHome(clock=BusyClock(), countdown_s=0, fair_ms=0)
    ana, ben = home.seat("Ana", "Ben")
    ana.do("start")
    card = blitz_card(ana)
    ask(ana), ask(ben)
    home.clock.late_ms = LATE_MS + 1
    for _ in range(LATE_RUNNING + 2):
        reach(ana, wait=200, card=card)
    assert ana.messages("hands") == [{"hands": [], "rest_ms": REST_MS}]
    assert len(hands(ben)) == LATE_RUNNING - 1
    home.clock.late_ms = 0
    home.clock.advance(REST_MS)
    reach(ana, card=blitz_card(ana))
    assert len(hands(ben)) == LATE_RUNNING


def bots_watched(asking):
    home = FakeHome(countdown_s=0, fair_ms=0)
    ana = home.join("Ana")
    for level in ("medium", "expert", "expert"):
        ana.do("add_bot", level=level)
    ana.do("start")
    for _ in range(40):
        ask(ana, MOST_OWED if asking else 0)
        home.clock.advance(500)
    return ana


def test_a_bot_reaches_before_each_play_and_plays_just_as_it_would_unwatched():
    watched, unwatched = bots_watched(True), bots_watched(False)
    assert watched.events() == unwatched.events()
    assert watched.home.rng.getstate() == unwatched.home.rng.getstate()
    assert unwatched.messages("hands") == []

    reaching, plays = {}, 0
    for name, data in watched.heard:
        if name == "hands":
            reaching |= {hand["seat"]: hand for hand in data["hands"]}
        for event in data["events"] if name == "events" else ():
            if event.get("do") == "play":
                hand, plays = reaching.pop(event["seat"]), plays + 1
                assert (hand["card"], hand["to"], hand["way"]) == (event["card"], event["to"], 100)
                assert hand["by_ms"] > hand["in_ms"] > 100
    assert plays > 10
