"""Each case in which two screens once disagreed. tests/node/agreement.py holds the rule."""

import csv
import io
import re
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import update

from app.store.db.models import RoomRow, utc_now
from tests.support.pad import Pad
from tests.support.past_games import past_game
from tests.support.raw import eventually


@pytest.fixture
async def table(party):
    """After one round: Ben on -6, Cy on -12 and Ana on -20."""
    ana, *others = await party.lobby("Ana", "Ben", "Cy", call="manual", countdown_s=0, fair_ms=0)
    for seat, size in ((1, 3), (2, 6)):
        await ana.do("set_handicap", seat=seat, handicap={"blitz_size": size})
    await play_a_round(ana)
    return ana, *others


async def play_a_round(host):
    await host.do("start")
    await host.move(do="call")
    await host.until_phase("scores")


async def end(host):
    await host.do("end_game")
    await host.until(lambda: host.state["saved"])
    return host.state["game_id"]


async def get(reader, path):
    return (await reader.http.get(path)).raise_for_status()


async def places_everywhere(reader, game_id):
    """(name, place) pairs, once every answer and page is seen to give the same."""
    sheet = (await get(reader, f"/api/games/{game_id}")).json()
    placed = [(sheet["seats"][each["seat"]]["name"], each["place"]) for each in sheet["places"]]
    outcome = (await get(reader, f"/api/games/{game_id}/outcome")).json()
    assert [(each["name"], each["place"]) for each in outcome["placings"]] == placed
    reasons = [each["unplaced"] for each in sheet["places"]]
    assert [each["unplaced"] for each in outcome["placings"]] == reasons
    assert (await get(reader, "/api/games")).json()["games"][0]["places"] == sheet["places"]
    if reader.state:
        assert reader.state["places"] == sheet["places"]
    for path, part in ((f"/games/{game_id}", "scoreboard"), ("/history", "runners")):
        page = (await get(reader, path)).text.partition(f'class="{part}"')[2]
        names = re.findall(r"<bdi[^>]*>([^<]+)", page)[: len(placed)]
        assert names == [name for name, _ in placed]
    return placed


async def spreadsheet(reader, game_id):
    text = (await get(reader, f"/api/games/{game_id}/scoresheet.csv")).content.decode("utf-8-sig")
    return [(r["Round"], r["Player"], r["Winner"]) for r in csv.DictReader(io.StringIO(text))]


@pytest.mark.parametrize(("removed", "winner"), [("Ben", "Cy"), ("Cy", "Ben")])
async def test_whoever_was_removed_has_no_place(table, removed, winner):
    ana = table[0]
    await ana.do("remove", player=next(each.id for each in table if each.name == removed))
    game_id = await end(ana)
    assert await places_everywhere(ana, game_id) == [(winner, 1), ("Ana", 2), (removed, None)]
    assert ana.state["tally"] == [{"name": winner, "wins": 1}]


async def test_removing_someone_afterwards_moves_no_place(table):
    ana, _, cy = table
    game_id = await end(ana)
    await ana.do("remove", player=cy.id)
    assert await places_everywhere(ana, game_id) == [("Ben", 1), ("Cy", 2), ("Ana", 3)]


async def test_a_seat_that_was_given_up_before_it_played_is_not_shown(table, party):
    ana = table[0]
    dan = await (await party.player("Dan")).join(ana.code)
    await dan.do("sit")
    await ana.do("remove", player=dan.id)
    game_id = await end(ana)
    for path in (f"/games/{game_id}", "/history"):
        page = (await get(ana, path)).text
        assert (">Cy<" in page, ">Dan<" in page) == (True, False)


async def test_the_spreadsheet_names_whoever_played_each_round(table, party):
    ana, ben, _ = table
    await ana.do("add_bot", level="easy")
    await play_a_round(ana)
    await ana.do("remove", player=ben.id)
    for name, seat in (("Dan", 1), ("Eve", 3)):
        await (await (await party.player(name)).join(ana.code)).do("sit", seat=seat)
    rows = await spreadsheet(ana, await end(ana))
    assert [row for row in rows if row[1] not in ("Ana", "Cy")] == [
        ("1", "Ben", ""),
        ("2", "Ben", ""),
        ("2", "Dan", "Winner"),
        ("2", "A bot", ""),
    ]
    [first, *_] = (await get(ana, f"/api/rooms/{ana.code}/standings")).json()["table"]
    assert (first["name"], first["wins"], first["rounds"]) == ("Dan", 1, 0)
    assert "Dan,1,1,0,0,0.0,W" in (await get(ana, f"/api/rooms/{ana.code}/standings.csv")).text


@pytest.mark.parametrize("ending", [{"rules": {"max_rounds": 3}}, {"stopped": True}])
async def test_a_latecomer_does_not_win_a_scorepad_by_missing_its_rounds(ana, ending):
    pad = await Pad.start(ana, None, "Oma", "Late")
    await pad.add((1, 3), (0, 4), None)
    await pad.add((2, 3), (1, 4), None)
    await pad.add((1, 2), (2, 4), (2, 2))
    await pad.set_up(**ending)
    assert await places_everywhere(ana, pad.id) == [("Ana", 1), ("Oma", 2), ("Late", None)]
    assert [row for row in await spreadsheet(ana, pad.id) if row[2]] == [("3", "Ana", "Winner")]


async def test_a_game_is_in_one_season_whatever_the_clock_said(table, archive):
    ana = table[0]
    await end(ana)
    pad = await Pad.start(ana, None, "Oma", room=ana.code, rules={"target": 10})
    first = await pad.add((12, 0), (1, 1))
    await ana.do("new_season")
    await ana.do("rematch")
    await play_a_round(ana)
    await end(ana)
    await pad.correct(first, (13, 0), (1, 1))
    await ana.do("new_season")

    async def standings(season=""):
        return (await get(ana, f"/api/rooms/{ana.code}/standings?{season}")).json()

    async def is_saved():
        return (await standings())["seasons"] == 3

    await eventually(is_saved)
    starts = [(utc_now() + timedelta(days=days)).isoformat() for days in (1, -1)]
    async with archive.database.begin() as connection:
        await connection.execute(update(RoomRow).filter_by(code=ana.code).values(seasons=starts))
    assert [(await standings(f"season={n}"))["games"] for n in (1, 2, 3)] == [2, 1, 0]


async def test_the_trend_counts_one_of_a_persons_two_seats(archive, ana, ben):
    head, rounds = past_game([ana.id, ben.id], rounds=2)
    await archive.save(replace(head, room_code=None), rounds)
    link = (await ana.http.post("/api/players/me/links")).json()["url"]
    await ben.http.post("/api/links/use", json={"secret": link.partition("#")[2]})
    trend = (await get(ana, "/api/players/me/progress")).json()["rounds"]
    assert [each["round"] for each in trend] == [1, 2]
