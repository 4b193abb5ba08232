import asyncio
import time

from tests.hosting.evening import SHORT_ROUNDS, check_scoresheets, finish_round
from tests.hosting.nodes import two_nodes
from tests.support.client import party_at
from tests.support.needs import need
from tests.support.postgres import Cluster
from tests.support.raw import eventually, http_from, metrics_of
from tests.support.server import Server

OUTAGE_S = 30


async def test_play_goes_on_while_postgres_stops_for_30_seconds_with_one_node_or_two(tmp_path):
    """Both sites share the one outage, since waiting it out is most of the test."""
    need("initdb")
    rules = {"target": 500, **SHORT_ROUNDS}
    with (
        Cluster() as postgres,
        Server(postgres.new_database()) as alone,
        two_nodes(postgres.new_database(), tmp_path) as site,
    ):
        async with party_at(alone.url) as direct, party_at(site.nginx.url) as proxied:
            rooms = {
                alone: await direct.lobby("Ana", "Ben", **rules),
                site.a: await site.room_on(site.a, proxied, "Cy", "Di", **rules),
                site.b: await site.room_on(site.b, proxied, "Ed", "Flo", **rules),
            }
            for players in rooms.values():
                await deal(players)

            postgres.stop()
            back_at = time.monotonic() + OUTAGE_S
            await asyncio.gather(*(play_through_outage(*room) for room in rooms.items()))
            await asyncio.sleep(back_at - time.monotonic())
            for players in rooms.values():
                await reload(players[0])
                assert not players[0].state["saved"]

            await asyncio.to_thread(postgres.start)
            await asyncio.gather(*(find_all_saved(*room) for room in rooms.items()))
        assert "Traceback" not in alone.log


async def deal(players):
    await players[0].do("start")
    for player in players:
        await player.until_phase("playing")


async def reload(player):
    seat = player.seat
    await player.disconnect()
    page = await player.http.get(f"/r/{player.code}", headers={"Accept": "text/html"})
    assert page.status_code == 200
    await player.join()
    assert player.seat == seat


async def play_through_outage(node, players):
    host, guest = players
    await finish_round(players)
    assert (host.phase, host.state["saved"]) == ("scores", False)
    await reload(guest)
    assert not guest.state["saved"]
    await deal(players)
    await finish_round(players)
    assert (await metrics_of(node))["blitz_unsaved_rounds"] == 2

    async with http_from("127.0.0.1", node) as http:

        async def is_unready():
            return (await http.get("/readyz")).status_code == 503

        await eventually(is_unready)
        assert (await http.get("/healthz")).status_code == 200
    newcomer = await host.http.post("/api/players", json={"name": "Late"})
    assert newcomer.status_code == 503
    assert "database" in newcomer.json()["detail"]
    sheet = await host.http.get(f"/api/games/{host.state['game_id']}")
    assert sheet.status_code == 503
    assert "Try again" in sheet.json()["detail"]


async def find_all_saved(node, players):
    host = players[0]
    # Every lease has lapsed by now. Whichever node is asked, it must not rob the other.
    for _ in range(8):
        room = (await host.http.get(f"/api/rooms/{host.code}")).json()
        assert room["socket_path"] == node.environment.get("BLITZ_SOCKET_PATH", "/socket.io")
    await host.until(lambda: host.state["saved"])
    await asyncio.to_thread(node.wait_until_ready)
    await check_scoresheets(host)
    assert host.state["last_round"]["number"] == 2
    assert host.state["epoch"] == 1
    assert (await metrics_of(node))["blitz_unsaved_rounds"] == 0
    await deal(players)
    assert (await host.move(do="flip"))["type"] == "move"
