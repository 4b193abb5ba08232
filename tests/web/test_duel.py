"""Duel Poker through a real server: sockets, routes, the journal and the command line."""

import asyncio
import json
import sqlite3
import subprocess
import sys
from contextlib import closing

from tests.support.client import WAIT_S, party_at
from tests.support.duel import cards_in, seated, send
from tests.support.server import Server


def hand(player):
    return player.table["mine"]["hand"]


async def swap_two_each(players):
    """With `forced_duel=1`, this starts a duel. Returns the cards that were played."""
    played = []
    for _ in players:
        cards = hand(players[players[0].table["turn"]])[:2]
        await send(players, "turn", plays=[{"card": card} for card in cards])
        played += cards
    return set(played)


async def read(client, path):
    await client.until(lambda: client.state["saved"] and client.state["last_round"])
    answer = await client.http.get(f"/api/games/{client.state['game_id']}{path}")
    assert answer.status_code == 200
    return answer.text.replace(",", " ") if path.endswith(".csv") else answer.json()


async def test_folded_hands_and_the_deck_stay_hidden_until_the_game_is_over(party):
    players, watcher = await seated(party, forced_duel=1)
    await players[0].do("set_room", hold=True)
    dealt = [hand(player) for player in players]
    played = await swap_two_each(players)
    await send(players, "stake", chips=3)
    await send(players, "fold")

    for path in ("", "/scoresheet.csv"):
        assert cards_in(await read(watcher, path)) == set()
    for path in ("/rounds/1", "/rounds/1/frames"):
        assert cards_in(await read(watcher, path)) == played
    assert cards_in(watcher.heard) == played
    for player in players:
        assert cards_in(player.heard) == played | set(hand(player))

    await players[0].do("end_game")
    await watcher.until_phase("finished")
    record = await read(watcher, "/rounds/1")
    assert (record["hands"], len(record["deck"])) == (dealt, 42)


async def test_a_showdown_goes_on_the_sheet_and_its_record_replays(party, tmp_path):
    players, watcher = await seated(party, forced_duel=1)
    played = await swap_two_each(players)
    defender = 1 - players[0].table["turn"]
    await send(players, "stake", chips=2)
    await send(players, "raise", chips=4)
    await send(players, "match")

    table, hands = players[0].table, [set(hand(player)) for player in players]
    await watcher.until(lambda: watcher.state["deal_at"])
    scores = (await read(watcher, ""))["rounds"][0]["scores"]
    assert [set(score["shown"].split()) for score in scores] == hands
    assert [score["stake"] for score in scores] == [4, 4]
    assert [score["total"] for score in scores] == table["chips"]

    record = await read(watcher, "/rounds/1")
    assert cards_in(record) == played | cards_in(scores)
    (file := tmp_path / "duel.json").write_text(json.dumps(record))
    command = [sys.executable, "-m", "app", "replay", file, "--json"]
    replayed = json.loads(await asyncio.to_thread(subprocess.check_output, command))
    assert (replayed["chips"], replayed["outcome"]) == (table["chips"], table["outcome"])

    await players[0].ask("start")  # unless the deal has come by itself already
    await watcher.until(lambda: watcher.state["round_number"] == 2)
    assert (watcher.table["turn"], watcher.table["chips"]) == (defender, table["chips"])


async def test_a_refused_move_is_told_why_and_changes_nothing(party):
    players, _ = await seated(party, forced_duel=1)

    async def refusal(seat, **move):
        before = players[seat].table
        refused = await players[seat].move(**move)
        await players[seat].do("sync")
        assert players[seat].table == before
        assert refused["message"]
        return refused["reason"]

    first = players[0].table["turn"]
    far = [{"card": hand(players[first])[0], "to": [0, 5]}]
    assert await refusal(1 - first, do="turn") == "out_of_turn"
    assert await refusal(first, do="turn", plays=far) == "unreachable"
    assert await refusal(first, do="turn", plays="all") == "malformed"
    await swap_two_each(players)
    assert await refusal(1 - first, do="stake", chips=11) == "bad_stake"


async def test_a_bot_plays_and_the_clock_plays_for_someone_who_does_not(party):
    [ana] = await party.lobby("Ana", game="duel", turn_s=1, forced_duel=1)
    await ana.do("add_bot", level="hard")
    await ana.do("start")
    await ana.until_phase("scores")
    assert {event["seat"] for event in ana.events("move")} == {1}
    assert 0 in {event["seat"] for event in ana.events("timeout")}
    assert ana.state["last_round"]["ended"] == "fold"


async def until_journalled(path, word):
    async with asyncio.timeout(WAIT_S):
        while True:
            with closing(sqlite3.connect(path)) as database:
                if word in str(database.execute("select * from journal").fetchall()):
                    return
            await asyncio.sleep(0.05)


async def test_a_killed_server_resumes_a_duel(sqlite_url):
    with Server(sqlite_url) as server:
        async with party_at(server.url) as party:
            players, _ = await seated(party, forced_duel=1)
            await swap_two_each(players)
            await send(players, "stake", chips=2)
            await send(players, "raise", chips=5)
            room_clock = {"starts_at": None, "played": None}
            before = [player.table | room_clock for player in players]
            await until_journalled(sqlite_url.removeprefix("sqlite:///"), "raise")

            server.kill()
            server.start()
            for player in players:
                await player.disconnect()
                await player.join()
            assert [player.table | room_clock for player in players] == before
            assert players[0].phase == "paused"

            await players[0].do("resume")
            await send(players, "match")
            assert players[0].table["chips"] in ([15, 5], [5, 15], [10, 10])
            record = await read(players[0], "/rounds/1")
            assert " ".join(move["do"] for move in record["moves"]) == "turn turn stake raise match"
