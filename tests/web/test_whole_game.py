import asyncio
import json

from typer.testing import CliRunner

from app.cli import cli
from tests.support.client import party_at
from tests.support.greedy import play_game
from tests.support.server import Server


async def test_four_clients_play_to_the_end_and_each_record_replays_to_its_scores(
    database_url, tmp_path
):
    with Server(database_url) as server:
        async with party_at(server.url) as party:
            players = await party.lobby("Ana", "Ben", "Cy", "Di", target=15, countdown_s=0)
            await asyncio.gather(*map(play_game, players))
            ana = players[0]
            await ana.until(lambda: ana.state["saved"])
            assert server.stop() == 0
            server.start()

            address = f"/api/games/{ana.state['game_id']}"
            sheet = (await ana.http.get(address)).json()
            totals = [seat["total"] for seat in ana.state["seats"]]
            assert sheet["finished"]
            assert sheet["winner"] == ana.state["winner"] == totals.index(max(totals))
            assert [seat["name"] for seat in sheet["seats"]] == ["Ana", "Ben", "Cy", "Di"]
            assert [score["total"] for score in sheet["rounds"][-1]["scores"]] == totals
            for played in sheet["rounds"]:
                record = tmp_path / "record.json"
                answer = await ana.http.get(f"{address}/rounds/{played['number']}")
                record.write_bytes(answer.content)
                replay = json.loads(
                    CliRunner().invoke(cli, ["replay", str(record), "--json"]).stdout
                )
                assert replay["points"] == [score["points"] for score in played["scores"]]
                assert (replay["status"], replay["by"]) == (played["ended"], played["by"])
        assert "Traceback" not in server.log
