"""One node loses the database. When all do, see test_outage.py."""

import asyncio
from contextlib import ExitStack

import asyncpg

from tests.hosting.evening import rejoin
from tests.hosting.logs import logged, until_logged
from tests.hosting.nodes import Site
from tests.support.bad_line import BadLine
from tests.support.client import QUICK, party_at
from tests.support.nginx import Nginx
from tests.support.raw import eventually
from tests.support.server import Server


async def until_resting(url):
    spy = await asyncpg.connect(url)
    await eventually(lambda: spy.fetchval("SELECT max(lease_until) = 0 FROM nodes"))
    await spy.close()


async def test_a_cut_off_node_sends_its_players_to_the_new_owner_and_says_what_is_lost(
    cluster, postgres_url, tmp_path
):
    async with BadLine(cluster.port) as line:
        urls = {"a": postgres_url.replace(f":{cluster.port}", f":{line.port}"), "b": postgres_url}
        with ExitStack() as running:
            a, b = (
                running.push(Server(url, BLITZ_SOCKET_PATH=f"/{name}/socket.io"))
                for name, url in urls.items()
            )
            await asyncio.gather(asyncio.to_thread(a.start), asyncio.to_thread(b.start))
            await until_resting(postgres_url)  # as they wake, each hears of the other
            site = Site(running.enter_context(Nginx(tmp_path, a.port, b.port)), a, b)
            async with party_at(site.nginx.url) as party:
                ana, ben = await site.room_on(a, party, "Ana", "Ben", **QUICK, call="manual")
                await ana.do("start")
                await ana.move(do="call")
                await ana.until(lambda: ana.phase == "scores" and ana.state["saved"])

                line.silence()
                await ana.do("start")
                await ana.move(do="call")
                await ana.do("start")
                await ana.until(lambda: not ana.connected)
                assert ana.heard[-1] == ("restarting", {})
                (alarm,) = logged(a, "cut off from the database; dealing no more")
                assert (alarm["cause"], alarm["unsaved_rounds"]) == ("another node can reach it", 1)

                await asyncio.gather(rejoin(ana), rejoin(ben))
                assert logged(b, "room taken over")
                assert (ana.state["last_round"]["number"], ana.state["saved"]) == (1, True)
                await ana.do("start")

                line.restore()
                assert (await until_logged(a, "finished rounds are lost"))["rounds_lost"] == 1
                await until_logged(a, "database back")
                (cy,) = await site.room_on(a, party, "Cy")
                assert cy.connected
                assert (await ana.move(do="flip"))["type"] == "move"
            assert "Traceback" not in a.log + b.log
