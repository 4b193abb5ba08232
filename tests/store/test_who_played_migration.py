"""Revision 0002, on the database that the first release left."""

import json

from sqlalchemy import text

from app.games.catalog import GAMES
from app.games.game import HouseRules
from app.store.db.database import Database
from app.store.db.migrate import migrate
from app.store.games import history, sheets
from app.store.games.saving import recount
from tests.released.database import fill, rows_of

WITH_BOTS, ITS_HOST = "ohaghm2j3u7rzoinofvwy6r5", "Zpv8gjRWr0kg"
# Stored rules that only look changed, and some that were: (preset, options, seats, last decks).
TABLES = [(preset.name, {}, n, n) for preset in GAMES["blitz"].about.presets for n in (2, 3, 6)]
TABLES += [("classic", {}, 4, 2), ("nz", {"posts": 5, "max_rounds": 10, "target": 30}, 4, 4)]
_LATER_OPTIONS = GAMES["blitz"].rules(HouseRules("classic"), 2).keys() - {
    *("target", "posts", "blitz_size", "highest", "building", "post_moves", "empty_post"),
    *("stall", "call", "teams", "max_rounds", "countdown_s", "fair_ms"),
}


async def add_old_game(connection, id_, preset, options, seats, decks):
    rules = GAMES["blitz"].rules(HouseRules(preset, options), seats, decks)
    seat = {"players": [], "bot": "easy", "bot_name": "Waffle", "deck": "pump", "handicap": {}}
    values = {
        "rules": {key: value for key, value in rules.items() if key not in _LATER_OPTIONS},
        "seats": [seat] * seats,
        "scores": [{"points": 1, "total": 1}] * decks + [None] * (seats - decks),
    }
    literal = {key: f"'{json.dumps(value)}'" for key, value in values.items()}
    await connection.exec_driver_sql(
        "INSERT INTO games (id, game, preset, rules, seats, finished, started_at, rounds, totals)"
        f" VALUES ('{id_}', 'blitz', '{preset}', {literal['rules']}, {literal['seats']}, true,"
        " '2026-01-01 00:00:00', 1, '[]')"
    )
    await connection.exec_driver_sql(
        "INSERT INTO rounds (game_id, number, ended, scores, feats, handicaps, finished_at) VALUES"
        f" ('{id_}', 1, 'stalled', {literal['scores']}, '[]', '[]', '2026-01-01 00:00:00')"
    )


async def test_stored_games_are_filled_in_and_count_as_new_ones_would(database_url):
    await fill(database_url, "8ff7cab")
    database = Database(database_url)
    tables = {f"old{n}": table for n, table in enumerate(TABLES * 7)}  # more than one batch
    async with database.begin() as connection:
        for id_, table in tables.items():
            await add_old_game(connection, id_, *table)
    await migrate(database)
    upgraded = await rows_of(database)

    games = {game["id"]: game for game in upgraded["games"]}
    assert {id_: games[id_]["house_rules"] for id_ in tables} == {
        id_: options for id_, (_, options, *_) in tables.items()
    }
    for played in upgraded["rounds"]:
        if not games[played["game_id"]]["keeper"]:
            assert list(map(bool, played["played_by"])) == list(map(bool, played["scores"]))

    async with database.begin() as connection:
        [game] = await history.games_of_player(connection, ITS_HOST, 5, search="pretzel")
        played_by = (await sheets.load_rounds(connection, game))[1].played_by
        assert game.head.id == WITH_BOTS
        assert (played_by[0].players, played_by[3].bot) == ([ITS_HOST], "medium")
        for id_ in games.keys() - tables.keys():
            await recount(connection, id_)
        found = await connection.execute(text("SELECT id, coalesce(same_as, id) FROM players"))
        people = dict(found.all())

    def places(rows):
        return {
            (row["game_id"], row["player_id"]): row
            | {"rivals": {people[id_]: lead for id_, lead in row["rivals"].items()}}
            for row in rows["game_players"]
        }

    assert places(await rows_of(database)) == places(upgraded)
    await database.close()
