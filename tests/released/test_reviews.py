"""Rounds stored by a release are reviewed, and count for trends and ladders, like today's."""

import httpx
import pytest

from app.games.catalog import GAMES
from app.people.device import DeviceKind
from app.store.db.database import Database
from app.store.people.devices import issue_token
from tests.released.database import fill, rows_of
from tests.released.transcript import RELEASES
from tests.support.review_check import check_against_frames
from tests.support.server import Server


@pytest.mark.parametrize("release", RELEASES)
async def test_every_released_record_has_a_review_that_agrees_with_its_replay(release, sqlite_url):
    await fill(sqlite_url, release)
    database = Database(sqlite_url)
    rounds = [row for row in (await rows_of(database))["rounds"] if row["record"]]
    await database.close()
    assert {row["record"]["game"] for row in rounds} == {"blitz", "duel"}
    with Server(sqlite_url) as server:
        async with httpx.AsyncClient(base_url=server.url, trust_env=False) as http:
            for row in rounds:
                path = f"/api/games/{row['game_id']}/rounds/{row['number']}"
                review = (await http.get(f"{path}/review")).raise_for_status().json()
                if row["record"]["game"] == "blitz":
                    paced = [seat["pace"] is not None for seat in review["seats"]]
                    assert paced[: len(row["scores"])] == list(map(bool, row["scores"]))
                    frames = (await http.get(f"{path}/frames")).json()
                    check_against_frames(row["record"], frames, review)


@pytest.mark.parametrize("release", RELEASES)
async def test_released_games_give_their_players_a_trend_and_a_step(release, sqlite_url):
    await fill(sqlite_url, release)
    with Server(sqlite_url) as server:
        database = Database(sqlite_url)
        people = {row["player_id"] for row in (await rows_of(database))["tokens"]}
        async with database.begin() as connection:
            tokens = [await issue_token(connection, person, DeviceKind()) for person in people]
        await database.close()
        trends, moved = [], []
        async with httpx.AsyncClient(base_url=server.url, trust_env=False) as http:
            for token in tokens:
                http.headers["Authorization"] = f"Bearer {token}"
                progress = (await http.get("/api/players/me/progress")).raise_for_status().json()
                trends += progress["rounds"]
                for game in GAMES:
                    found = await http.get(f"/api/players/me/ladders/{game}")
                    place = found.raise_for_status().json()
                    moved.append(place["step"] != place["first_step"])
    assert trends
    assert any(moved)
