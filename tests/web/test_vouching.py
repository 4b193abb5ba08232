"""Vouching over real sockets, and what it leaves in the standings and in the database."""

import pytest

from app.store.db.database import Database
from tests.released.database import rows_of
from tests.support.client import QUICK, Refused
from tests.support.pad import Pad
from tests.support.raw import eventually
from tests.support.stacked import StackedServer

RULES = QUICK | {"posts": 3, "blitz_size": 3, "max_rounds": 1}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with StackedServer(tmp_path_factory.mktemp("vouching")) as running:
        running.stack("Y1 G9 R8 | R1 R2 R3", again=True)
        yield running
        assert "Traceback" not in running.log


async def win_a_game(winner, host):
    await host.do("start")
    await winner.until_phase("playing")
    for card in ("R1", "R2", "R3"):
        await winner.move(do="play", card=card, to="dutch")
    await host.until_phase("finished")
    await host.do("rematch")


async def standings_become(reader, expected, season=""):
    async def agree():
        answer = await reader.http.get(f"/api/rooms/{reader.code}/standings?{season}")
        rows = [(row["name"], row["wins"]) for row in answer.json().get("table", ())]
        return sorted(rows) == sorted(expected.items())

    await eventually(agree)


async def new_device(party, judge, member, name):
    device = await (await party.player(name)).join(judge.code)
    await device.do("claim", player=member)
    await judge.do("answer_claim", claimant=device.id, allow=True)
    return device


async def restart(server, *devices):
    server.stop()
    server.start()
    for device in devices:
        await device.disconnect()
        await device.join()


async def test_one_member_is_one_row_and_the_new_device_reads_nothing_of_the_old(party):
    eva, ben = await party.lobby("Eva", "Ben", **RULES)
    await win_a_game(eva, eva)
    elsewhere = await eva.create_room()
    await eva.disconnect()
    tablet = await new_device(party, ben, eva.id, "Eva")
    assert (await tablet.http.get("/api/games")).json()["games"] == []
    await win_a_game(tablet, tablet)

    await standings_become(ben, {"Eva": 2, "Ben": 0})
    assert ben.state["tally"] == [{"name": "Eva", "wins": 2}]
    rooms = [room["code"] for room in (await tablet.http.get("/api/rooms")).json()["rooms"]]
    assert (ben.code in rooms, elsewhere in rooms) == (True, False)
    for device in (eva, tablet):
        assert len((await device.http.get("/api/games")).json()["games"]) == 1


async def test_a_no_after_a_restart_moves_games_back_into_their_season(party, server):
    eva, ben = await party.lobby("Eva", "Ben", **RULES)
    await eva.do("set_name", player=ben.id, name="Uncle Ben")
    await win_a_game(eva, eva)
    await eva.disconnect()
    tablet = await new_device(party, ben, eva.id, "Mallory")
    await tablet.do("set_name", player=ben.id, name="Loser")
    for winner in (ben, tablet):
        await tablet.do("new_season")
        await win_a_game(winner, tablet)
    await tablet.do("make_host", player=ben.id)
    await ben.do("set_room", locked=True)
    await standings_become(ben, {"Eva": 1, "Loser": 0}, "season=3")

    await restart(server, ben, eva)
    await eva.do("answer_doubt", player=tablet.id, was_me=False)
    await eva.do("readmit", player=tablet.id)
    after = {"Eva": 1, "Uncle Ben": 1, "Mallory": 1}
    await standings_become(ben, after)
    await eva.until(lambda: {row["name"]: row["wins"] for row in eva.state["tally"]} == after)
    await restart(server, eva)
    assert (eva.state["owner"], eva.state["season"], eva.state["you"]["doubts"]) == (eva.id, 1, [])
    await standings_become(eva, after)


async def test_a_name_that_is_kept_for_undoing_is_erased_while_the_room_is_closed(party, server):
    eva, ben, cy = await party.lobby("Eva", "Ben", "Cy", **RULES)
    await eva.do("set_name", player=cy.id, name="Zebedee")
    await eva.disconnect()
    tablet = await new_device(party, ben, eva.id, "Mallory")
    await tablet.do("set_name", player=cy.id, name="Loser")
    await restart(server)
    assert "Zebedee" in await everything_in(server.database_url)
    await cy.http.delete("/api/players/me")
    assert "Zebedee" not in await everything_in(server.database_url)


async def everything_in(url):
    database = Database(url)
    try:
        return str(await rows_of(database))
    finally:
        await database.close()


async def test_a_knock_is_told_nothing_until_a_member_says_yes(party):
    eva, ben = await party.lobby("Eva", "Ben")
    await eva.do("set_room", locked=True, name="The family")
    await eva.disconnect()
    tablet = await party.player("Tablet")
    auth = {"room": ben.code, "token": tablet.token}
    for more, error in (
        ({}, "locked"),
        ({"knock_as": 7}, "locked"),
        ({"knock_as": "eva"}, "waiting"),
    ):
        with pytest.raises(Refused, match=error) as refusal:
            await tablet.connect("/socket.io", auth | more)
    assert (set(refusal.value.packet["data"]), tablet.heard) == ({"error", "message", "server"}, [])
    await ben.until(lambda: ben.state["claims"])
    await ben.do("answer_claim", claimant=tablet.id, allow=True)
    await tablet.connect("/socket.io", auth | {"knock_as": "eva"})
    assert (tablet.state["owner"], tablet.seat) == (tablet.id, 0)


async def test_a_scorepads_guest_comes_online_and_has_those_games(party, server):
    [ana] = await party.lobby("Ana", **RULES)

    async def is_listed():
        return (await ana.http.get("/api/scorepads")).json()["rooms"]

    await eventually(is_listed)
    pad = await Pad.start(ana, None, "Oma", rules={"target": 10}, room=ana.code)
    await pad.add((3, 1), (12, 0))
    await ana.until(lambda: ana.state["tally"])
    oma = await party.player("oma")
    await oma.connect("/socket.io", {"room": ana.code, "token": oma.token, "ask_first": True})
    await oma.do("claim", player=oma.state["you"]["namesake"]["id"])
    await ana.do("answer_claim", claimant=oma.id, allow=True)
    oma.code = ana.code
    await restart(server, ana, oma)
    await win_a_game(oma, ana)
    await standings_become(ana, {"Oma": 2, "Ana": 0})


async def test_rows_that_a_host_joins_and_parts_are_so_in_the_standings(party):
    ana, ben, other = await party.lobby("Ana", "Ben", "Benny", **RULES)
    await win_a_game(other, ana)
    await other.do("leave")
    await win_a_game(ben, ana)
    await ana.do("join_rows", player=other.id, into=ben.id)
    await standings_become(ana, {"Ben": 2, "Ana": 0})
    await ana.do("part_row", player=other.id)
    await standings_become(ana, {"Ben": 1, "Benny": 1, "Ana": 0})
