"""Links, claims and chosen names as people meet them: over sockets, and then on the sheets."""

import asyncio
from unittest.mock import ANY

import httpx
import pytest

from tests.support.client import QUICK, Refused, party_at
from tests.support.pad import Pad
from tests.support.raw import eventually
from tests.support.stacked import StackedServer

RULES = QUICK | {"posts": 3, "blitz_size": 3, "max_rounds": 1}
_DECK = "Y1 G9 R8 | R1 R2 R3"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with StackedServer(tmp_path_factory.mktemp("one_person")) as running:
        running.stack(_DECK, again=True)
        yield running
        assert "Traceback" not in running.log


async def link(device, owner):
    url = (await owner.http.post("/api/players/me/links")).json()["url"]
    answer = await device.http.post("/api/links/use", json={"secret": url.partition("#")[2]})
    device.id = answer.json()["id"]


async def go_out(player, cards=("R1", "R2", "R3")):
    await player.until_phase("playing")
    for card in cards:
        assert (await player.move(do="play", card=card, to="dutch"))["type"] == "move"
    if "R3" in cards:
        await player.until_phase("scores", "finished")


async def saved_sheet(player, **expected):
    async def is_saved():
        sheet = (await player.http.get(f"/api/games/{player.state['game_id']}")).json()
        return expected.items() <= sheet.items() and sheet

    await eventually(is_saved)
    return await is_saved()


async def record_of(player):
    """What the list says of each game, newest first, and the figures."""
    games = (await player.http.get("/api/games")).json()["games"]
    figures = (await player.http.get("/api/players/me/figures")).json()["figures"]
    page = (await player.http.get("/history")).text
    wins = [game["won"] for game in games]
    assert page.count("You won") == sum(wins) == sum(each["wins"] for each in figures)
    return wins, figures


async def a_win_in_a_locked_room(party):
    phone, ben, rude = await party.lobby("Ana", "Ben", "Rude", **RULES)
    await phone.do("remove", player=rude.id)
    await phone.do("set_handicap", seat=0, handicap={"blitz_size": 3})
    await phone.do("set_room", locked=True)
    await phone.do("start")
    await go_out(phone)
    await saved_sheet(phone, finished=True)
    return phone, ben, rude


async def check_she_plays_on_as_one(laptop, ben, rude):
    with pytest.raises(Refused, match="removed"):
        await rude.join()
    assert (laptop.seat, laptop.state["host"]) == (0, laptop.id)
    await laptop.do("rematch")
    assert [seat["name"] for seat in laptop.state["seats"]] == ["Ana", "Ben"]
    assert laptop.state["seats"][0]["handicap"] == {"blitz_size": 3}
    await ben.join()
    await laptop.do("start")
    await go_out(laptop)
    assert [(each["name"], each["wins"]) for each in laptop.state["tally"]] == [("Ana", 2)]
    await saved_sheet(laptop, finished=True)
    assert (await record_of(laptop))[0] == [True, True]
    [rival] = (await ben.http.get("/api/players/me/figures")).json()["opponents"]
    assert (rival["id"], rival["games"], rival["behind"]) == (laptop.id, 2, 2)


async def test_a_linked_host_is_the_same_person_in_a_live_room(party):
    phone, ben, rude = await a_win_in_a_locked_room(party)
    await link(phone, await party.player("Ana"))
    await check_she_plays_on_as_one(await phone.join(), ben, rude)


async def test_and_after_a_link_on_another_node_and_in_a_stored_room(tmp_path, postgres_url):
    with (
        StackedServer(tmp_path, postgres_url, BLITZ_SOCKET_PATH="/a/socket.io") as home,
        StackedServer(tmp_path, postgres_url, BLITZ_SOCKET_PATH="/b/socket.io") as other,
    ):
        home.stack(_DECK, again=True)
        async with party_at(home.url) as party:

            async def link_elsewhere(phone):
                there = party.stranger(url=other.url)
                there.http.headers.update(phone.http.headers)
                await link(there, await party.player("Ana", other.url))
                phone.id = there.id

            phone, ben, rude = await a_win_in_a_locked_room(party)
            await link_elsewhere(phone)
            await phone.until(lambda: phone.state["you"]["id"] == phone.id)
            await check_she_plays_on_as_one(phone, ben, rude)

            phone, ben, rude = await a_win_in_a_locked_room(party)
            await asyncio.to_thread(home.stop)
            await link_elsewhere(phone)
            for client in (phone, ben, rude):
                client.url = client.http.base_url = other.url
            await check_she_plays_on_as_one(await phone.join(), ben, rude)
        assert "Traceback" not in home.log + other.log


async def test_a_link_in_mid_round_loses_neither_the_round_nor_a_chosen_name(party):
    ben, phone = await party.lobby("Ben", "Ana", **RULES)
    await ben.do("set_name", player=phone.id, name="Mum")
    await ben.do("start")
    await go_out(phone, ["R1"])
    await link(phone, laptop := await party.player("Ana"))
    await phone.until(lambda: phone.state["you"]["id"] == laptop.id)
    await go_out(phone, ["R2", "R3"])

    sheet = await saved_sheet(phone, finished=True)
    assert sheet["seats"][1]["players"] == [{"id": laptop.id, "name": "Mum", "member": ANY}]
    assert sheet["rounds"][0]["played_by"][1] == {"players": [laptop.id], "bot": None}
    wins, [figures] = await record_of(laptop)
    assert (wins, figures["rounds"], figures["blitzes"]) == ([True], 1, 1)
    assert [r["code"] for r in (await laptop.http.get("/api/rooms")).json()["rooms"]] == [ben.code]


@pytest.mark.parametrize("linked", ["before the end", "afterwards"])
@pytest.mark.parametrize("played", [0, 1])
async def test_of_two_devices_in_one_game_the_one_that_played_counts(party, played, linked):
    *devices, ben = await party.lobby("Ana", "Ana", "Ben", **RULES | {"max_rounds": 2})
    player = devices[played]
    await devices[0].do("start")
    await go_out(player)
    if linked == "before the end":
        await link(devices[1], devices[0])
    await (devices[0] if linked == "afterwards" else player).do("end_game")
    await saved_sheet(ben, finished=True)
    if linked == "afterwards":
        await link(devices[1], devices[0])

    sheet = await saved_sheet(ben, winner=played)
    names = [seat["name"] for seat in sheet["seats"]]
    assert (names[played], names[1 - played]) == ("Ana", "Ana (2)")
    await ben.until(lambda: [seat["name"] for seat in ben.state["seats"]] == names)
    wins, [figures] = await record_of(player)
    assert (wins, figures["rounds"], figures["points"], figures["blitzes"]) == ([True], 1, 3, 1)


async def test_a_claim_after_the_end_moves_neither_the_sheet_nor_the_win(party):
    ben, ana = await party.lobby("Ben", "Ana", **RULES)
    await ben.do("start")
    await go_out(ana)
    before = await saved_sheet(ana, finished=True)
    await ana.disconnect()
    cy = await (await party.player("Cy")).join(ben.code)
    await cy.do("claim", player=ana.id)
    await ben.do("answer_claim", claimant=cy.id, allow=True)
    await ben.do("rematch")
    await ben.do("start")
    await saved_sheet(ben, finished=False)  # so all that came before has been saved

    assert (await ana.http.get(f"/api/games/{before['id']}")).json() == before
    assert ((await record_of(ana))[0], (await record_of(cy))[0]) == ([True], [False])


async def test_a_game_stays_in_the_history_of_someone_whose_seat_was_claimed(party):
    ben, ana = await party.lobby("Ben", "Ana", **RULES | {"max_rounds": 2})
    await ben.do("start")
    await go_out(ana)
    cy = await (await party.player("Cy")).join(ben.code)
    await cy.do("claim", player=ana.id)
    await ana.do("answer_claim", claimant=cy.id, allow=True)
    await ben.do("start")
    await go_out(cy)
    await saved_sheet(cy, finished=True)

    for player, won in ((ana, False), (cy, True)):
        wins, [figures] = await record_of(player)
        assert (wins, figures["rounds"], figures["blitzes"]) == ([won], 1, 1)


async def test_someone_who_takes_over_a_bot_gets_none_of_its_blitzes(party):
    [ana] = await party.lobby("Ana", **RULES | {"max_rounds": 2})
    await ana.do("add_bot", level="expert")
    await ana.do("start")
    await ana.until_phase("scores")
    assert ana.state["last_round"]["by"] == 1
    ben = await (await party.player("Ben")).join(ana.code)
    await ben.do("sit", seat=1)
    await ana.do("start")
    await go_out(ana)
    await saved_sheet(ana, rounds_played=2)

    _, [figures] = await record_of(ben)
    assert (figures["rounds"], figures["blitzes"], figures["fastest"]) == (1, 0, None)


async def test_a_chosen_name_is_on_that_rooms_sheets_alone_and_is_erased_too(party):
    ana, rude = await party.lobby("Ana", "Rude", **RULES)
    await ana.do("set_name", player=rude.id, name="Thomas")
    await ana.do("start")
    await go_out(ana)
    id_ = (await saved_sheet(ana, finished=True))["id"]
    paths = [f"/games/{id_}", f"/games/{id_}/rounds/1", f"/api/games/{id_}/scoresheet.csv"]
    for path in (*paths, "/history", "/history?q=thom"):
        page = (await ana.http.get(path)).text
        assert ("Thomas" in page, "Rude" in page) == (True, False)
    pad = await Pad.start(rude, None, "Oma")
    assert (await pad.sheet())["seats"][0]["name"] == "Rude"

    await rude.http.delete("/api/players/me")
    assert (await saved_sheet(ana))["seats"][1]["name"] == "Former player"


async def test_a_latecomer_in_the_sixth_seat_makes_no_house_rule_and_bots_can_be_found(party):
    ana, *_ = await party.lobby("Ana", "Ben", **QUICK)
    for _ in range(4):
        await ana.do("add_bot", level="easy")
        if len(ana.state["seats"]) == 5:
            await ana.do("start")
    await ana.do("end_game")
    sheet = await saved_sheet(ana, finished=True)
    assert (len(sheet["seats"]), sheet["house_rules"]) == (6, QUICK)
    assert (await ana.http.get(f"/games/{sheet['id']}")).text.count("House rule") == len(QUICK)
    found = (await ana.http.get("/api/games", params={"q": "pretz"})).json()["games"]
    assert [game["id"] for game in found] == [sheet["id"]]


@pytest.mark.parametrize("path", ["/", "/api/players/me"])
async def test_a_renewed_cookie_is_our_own_and_not_that_of_a_site_at_the_root(server, path):
    async with httpx.AsyncClient(base_url=server.url) as http:
        token = (await http.post("/api/players", json={"name": "Ana"})).json()["token"]
        answer = await http.get(path, headers={"Cookie": f"blitz_token={token}; blitz_token=other"})
    assert answer.cookies["blitz_token"] == token
