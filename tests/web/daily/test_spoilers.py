"""Nothing gives the cards away before one has played them, or their day is over."""

import re

import pytest

from tests.support.client import Refused
from tests.support.daily import begin, go_out, play
from tests.web.guards.routes import PAGES, ROUTES

CARD = re.compile(r"""["'](?:[RBGY](?:10|[1-9]))["']""")


async def what_shows_cards(client, code, game_id):
    """Of every route that there is for a room or a game, and of those that anyone may read."""
    showing = set()
    for route in ROUTES | PAGES:
        method, path = route.split()
        if method == "GET" and not re.search(r"\{(?!code|game_id|number)", path):
            answer = await client.http.get(path.format(code=code, game_id=game_id, number=1))
            assert answer.status_code < 500
            if CARD.search(answer.text) and path != "/rules":
                assert answer.headers["cache-control"] == "no-store"
                showing.add(path)
    return showing


async def test_no_route_shows_a_card_until_the_reader_is_done_or_the_day_is(party, calendar):
    ana, ben, nobody = await party.player("Ana"), await party.player("Ben"), party.stranger()
    game = await play(ana)
    # Ana's reading comes first, to fill any cache.
    showing = await what_shows_cards(ana, ana.code, game)
    record = "/api/games/{game_id}/rounds/{number}"
    assert showing >= {record, f"{record}/frames"}

    await begin(ben)
    assert await what_shows_cards(nobody, ana.code, game) == set()
    assert await what_shows_cards(ben, ana.code, game) == set()
    refusal = await ben.http.get(f"/games/{game}/rounds/1", headers={"Accept": "text/html"})
    assert (refusal.status_code, "Play it first" in refusal.text) == (403, True)
    assert 'href="/daily"' in refusal.text
    assert (await ben.http.get(f"/api/games/{game}/rounds/1/review")).status_code == 403
    assert (await ben.http.get(f"/api/games/{game}/scoresheet.csv")).status_code == 200

    await go_out(ben)
    assert await what_shows_cards(ben, ana.code, game) == showing
    calendar.next_day(at="00:00:01")
    assert await what_shows_cards(nobody, ana.code, game) == showing


async def test_a_practice_game_is_sealed_too_and_yesterdays_try_opens_nothing(party, calendar):
    ana, ben = await party.player("Ana"), await party.player("Ben")
    await play(ben)
    calendar.next_day()
    await play(ana)
    practice = await play(ana)
    assert (await ben.http.get(f"/api/games/{practice}/rounds/1")).status_code == 403


async def test_nobody_gets_into_the_room_and_its_links_lead_to_ones_own_deal(party):
    ana, ben = await party.player("Ana"), await party.player("Ben")
    await begin(ana)
    for client, watch in [(ben, False), (party.stranger(), True)]:
        with pytest.raises(Refused, match="locked"):
            await client.join(ana.code, watch=watch)
    for path in (f"/r/{ana.code}", f"/r/{ana.code}/tv"):
        assert (await party.stranger().http.get(path)).headers["location"] == "/daily"


async def test_a_room_with_its_rules_has_other_cards(party):
    ana, ben = await party.player("Ana"), await party.player("Ben")
    game = await play(ana)
    sheet = (await ben.http.get(f"/api/games/{game}")).json()
    await ben.join(await ben.create_room(preset=sheet["preset"], **sheet["house_rules"]))
    for _ in range(3):
        await ben.do("add_bot", level="easy")
    await ben.do("start")
    decks = (await ana.http.get(f"/api/games/{game}/rounds/1")).json()["decks"]
    assert ben.state["daily"] is None
    assert ben.table["mine"]["hand"] != decks[0][13:]
