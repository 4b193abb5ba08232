import asyncio
from random import Random

from tests.hosting.evening import (
    LONG_ROUNDS,
    SHORT_ROUNDS,
    check_scoresheets,
    ms_lost,
    play_on,
    playing,
    see_a_round_end,
    see_moves,
    tables_heard,
)
from tests.support.client import party_at
from tests.support.server import Server

KILLS = 5


async def test_kill_9_through_whole_games_loses_no_saved_round_and_at_most_a_second(database_url):
    rng = Random(8)
    with Server(database_url) as server:
        async with party_at(server.url) as party:
            players = await party.lobby("Ana", "Ben", "Cy", max_rounds=3, **SHORT_ROUNDS)
            ana = players[0]
            for kill in range(KILLS):
                if ana.phase == "finished":
                    await ana.do("rematch")
                    await asyncio.gather(*(player.until_phase("lobby") for player in players))
                games = asyncio.gather(*map(play_on, players))
                if kill % 2:  # while a finished round is on its way to the database
                    await see_a_round_end(ana)
                await asyncio.sleep(rng.uniform(0, 0.06) if kill % 2 else rng.uniform(0.3, 3))
                server.kill()
                await games
                await ana.until(lambda: not ana.connected)
                heard, epoch = tables_heard(ana), ana.state["epoch"]

                server.start()
                for player in players:
                    await player.disconnect()
                    await player.join()
                assert [player.seat for player in players] == [0, 1, 2]
                assert ana.state["epoch"] > epoch
                assert ana.phase != "playing"
                assert ana.state["t"] >= heard[-1][0]
                assert ms_lost(heard, ana.table) <= 1000
                await check_scoresheets(ana)

            await asyncio.gather(*map(play_on, players))
            assert ana.phase == "finished"
            assert await check_scoresheets(ana) > 0
            sheet = (await ana.http.get(f"/api/games/{ana.state['game_id']}")).json()
            points = [sum(r["scores"][n]["points"] for r in sheet["rounds"]) for n in range(3)]
            assert sheet["finished"]
            assert points == [seat["total"] for seat in ana.state["seats"]]
        assert "Traceback" not in server.log


async def test_sigterm_says_restarting_and_loses_no_move_not_even_one_being_held(database_url):
    with Server(database_url) as server:
        async with party_at(server.url) as party:
            ana, ben = await party.playing("Ana", "Ben", **LONG_ROUNDS, fair_ms=400)
            async with playing([ana, ben]):
                await see_moves(ana, 10)
            # A player who never echoes has everyone else's moves held for all of `fair_ms`.
            ben.echoes = False
            await ben.disconnect()
            await ben.join()
            held = await ana.send_move(do="flip")
            await ana.do("alive")

            assert await asyncio.to_thread(server.stop) == 0
            for player in (ana, ben):
                await player.until(lambda player=player: not player.connected)
                assert player.heard[-1] == ("restarting", {})
            assert ana.answers[held]["type"] == "move"
            before = ana.table

            server.start()
            await ana.disconnect()
            await ana.join()
            assert ana.phase == "paused"
            assert (ana.table["layouts"], ana.table["dutch"]) == (
                before["layouts"],
                before["dutch"],
            )
            await ana.do("resume")
            assert (await ana.move(do="flip"))["type"] == "move"
        assert "Traceback" not in server.log
