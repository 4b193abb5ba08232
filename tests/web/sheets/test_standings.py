"""A room's league table."""

import csv
import io
import re
from datetime import timedelta

import pytest

from app.games.catalog import GAMES
from app.store.db.models import utc_now
from tests.support.pad import Pad
from tests.support.raw import eventually

SHORT = {"target": 20}


@pytest.fixture
async def room(party):
    """Ana, Ben and Cy, in Ana's lobby."""
    return await party.lobby("Ana", "Ben", "Cy", call="manual", countdown_s=0)


async def standings(player, **query):
    answer = await player.http.get(f"/api/rooms/{player.state['code']}/standings", params=query)
    assert answer.status_code == 200
    return answer.json()


async def past_games(archive, room, count):
    ids, code, now = [each.id for each in room], room[0].state["code"], utc_now()
    return [
        await archive.game(
            [*ids, None], room=code, rules=SHORT, seed=n, started_at=now - timedelta(days=count - n)
        )
        for n in range(count)
    ]


async def test_the_table_is_what_the_rooms_sheets_add_up_to(archive, room):
    games = await past_games(archive, room, 7)
    await archive.game([room[0].id, room[1].id], room="OTHER2", rules=SHORT)
    league = await standings(room[0])

    assert league["games"] == 7
    for seat, player in enumerate(room):
        (row,) = (row for row in league["table"] if row["id"] == player.id)
        won = [head.winner == seat for head, _ in games]
        points = [each.scores[seat]["points"] for _, rounds in games for each in rounds]
        assert (row["games"], row["wins"], row["form"]) == (7, sum(won), won[-5:])
        assert (row["rounds"], row["points"]) == (len(points), sum(points))
    merits = [(row["wins"], row["points"] / row["rounds"]) for row in league["table"]]
    assert merits == sorted(merits, reverse=True)

    totals = [[score["total"] for score in rounds[-1].scores] for _, rounds in games]
    ahead = {
        (room[one].id, room[other].id): sum(game[one] > game[other] for game in totals)
        for one in range(3)
        for other in range(3)
    }
    usual = {pair: count for pair, count in ahead.items() if count > 7 / 2}
    assert usual
    assert {
        (each["leader"], each["chaser"]): each["ahead"] for each in league["rivalries"]
    } == usual


async def test_records_are_peoples_and_lead_to_their_replays(archive, room):
    games = await past_games(archive, room, 4)
    marks = {"best_round": [], "fastest_blitz": [], "closest_finish": []}
    for head, rounds in games:
        for played in rounds:
            where = head.id, played.number
            for seat, player in enumerate(room):
                marks["best_round"].append((played.scores[seat]["points"], player.id, *where))
                if ms := played.feats[seat]["went_out_ms"]:
                    marks["fastest_blitz"].append((ms, player.id, *where))
            races = GAMES["blitz"].replay(played.record).photo_finishes
            marks["closest_finish"] += [
                (race.margin_ms, room[race.winner].id, *where) for race in races if race.winner < 3
            ]
    code = room[0].state["code"]
    page = (await room[0].http.get(f"/r/{code}/standings")).text

    records = (await standings(room[0]))["records"]
    assert [record["kind"] for record in records] == list(marks)
    for record, best in zip(records, (max, min, min), strict=True):
        kind = record["kind"]
        assert record["value"] == best(marks[kind])[0]
        assert (record["value"], record["player"], record["game_id"], record["round"]) in marks[
            kind
        ]
        (link,) = re.findall(rf'data-record="{kind}" href="([^"]+)"', page)
        assert link == f"/games/{record['game_id']}/rounds/{record['round']}"


async def test_a_new_season_starts_from_nothing_and_the_old_one_stays_readable(archive, room):
    ana, ben, _ = room
    await past_games(archive, room, 2)
    first = await standings(ana)
    assert (await ben.ask("new_season"))["error"] == "not_host"
    assert [(await ana.ask("new_season", season=2))["ok"] for _ in range(2)] == [True, False]
    await ana.do("start")
    await ben.until(lambda: ben.phase == "playing")
    assert (await ana.ask("new_season"))["error"] == "wrong_phase"
    await ben.move(do="call")
    await ana.until(lambda: ana.phase == "scores")
    await ana.do("end_game")
    await ana.until(lambda: ana.state["saved"])

    second = await standings(ana)
    assert (ana.state["season"], second["season"], second["seasons"], second["games"]) == (
        2,
        2,
        2,
        1,
    )
    old = await standings(ana, season=1)
    assert (old["table"], old["ended_at"]) == (first["table"], second["started_at"])
    missing = await ana.http.get(f"/api/rooms/{ana.state['code']}/standings?season=3")
    assert missing.status_code == 404


async def test_names_are_the_rooms_and_stay_text_in_the_page_and_the_spreadsheet(archive, room):
    ana, ben, cy = room
    await past_games(archive, room, 1)
    await ana.do("set_name", player=ben.id, name="=1+<b>")
    await ana.do("remove", player=cy.id)
    code, shown = ana.state["code"], {"Ana", "=1+<b>", "Removed player"}

    async def has_the_names():
        return {row["name"] for row in (await standings(ana))["table"]} == shown

    await eventually(has_the_names)
    assert "=1+&lt;b&gt;" in (await ana.http.get(f"/r/{code}/standings")).text
    exported = await ana.http.get(f"/api/rooms/{code}/standings.csv")
    rows = list(csv.DictReader(io.StringIO(exported.content.decode("utf-8-sig"))))
    assert {row["Player"] for row in rows} == {"Ana", "'=1+<b>", "Removed player"}
    assert [row["Games"] for row in rows] == ["1"] * 3


async def test_a_scorepads_names_count_as_the_rooms_people(archive, room):
    ana, ben, _ = room
    await past_games(archive, room, 1)
    pad = await Pad.start(ana, None, "ben", "Oma", "ana", rules={"target": 10}, room=ana.code)
    await pad.add((5, 2), (40, 0), (3, 1), (2, 1))
    assert pad.stored["finished"]

    league = await standings(ana)
    games = {row["name"]: row["games"] for row in league["table"]}
    assert games == {"Ana": 2, "Ben": 2, "Cy": 1, "Oma": 1, "ana (2)": 1}
    best = league["records"][0]
    assert (best["player"], best["value"], best["replay"]) == (ben.id, 40, False)


async def test_a_rooms_csv_says_that_any_colour_builds(archive, room):
    head, _ = await archive.game(
        [each.id for each in room], rules=SHORT | {"building": "any_colour"}
    )
    text = (await room[0].http.get(f"/api/games/{head.id}/scoresheet.csv")).text
    assert "Any different colour" in next(csv.DictReader(text.splitlines()))["House rules"]


async def test_a_pad_does_not_count_while_its_keeper_is_removed(room):
    ana, ben, _ = room

    async def ben_is_known_there():
        return (await ben.http.get("/api/scorepads")).json()["rooms"]

    async def games_are(count):
        return (await standings(ana))["games"] == count

    await eventually(ben_is_known_there)
    pad = await Pad.start(ben, None, "Oma", rules={"target": 10}, room=ana.code)
    await pad.add((40, 0), (1, 9))
    assert await games_are(1)
    await ana.do("remove", player=ben.id)
    await eventually(lambda: games_are(0))
    await ana.do("readmit", player=ben.id)
    await eventually(lambda: games_are(1))


async def test_the_table_follows_a_new_game_a_corrected_pad_and_a_new_name(archive, room):
    ana = room[0]
    await past_games(archive, room, 1)
    assert (await standings(ana))["games"] == 1
    await archive.game([each.id for each in room], room=ana.state["code"], rules=SHORT, seed=9)
    assert (await standings(ana))["games"] == 2

    async def omas_points():
        return {row["name"]: row["points"] for row in (await standings(ana))["table"]}["Oma"]

    pad = await Pad.start(ana, None, "Oma", room=ana.code)
    first = await pad.add((5, 0), (7, 1))
    assert await omas_points() == 5
    await pad.correct(first, (5, 0), (9, 1))
    assert await omas_points() == 7

    await ana.http.patch("/api/players/me", json={"name": "Anna"})
    assert "Anna" in [row["name"] for row in (await standings(ana))["table"]]
