import asyncio
from contextlib import ExitStack

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

from app.games.catalog import GAMES
from app.store.db.database import Database
from app.store.db.migrate import alembic_config, migrate
from app.store.db.models import Base
from tests.released.database import fill, rows_of
from tests.released.transcript import RELEASES
from tests.support.raw import eventually
from tests.support.server import Server, complaint


@pytest.fixture
async def database(database_url):
    opened = Database(database_url)
    yield opened
    await opened.close()


async def test_the_migrations_match_the_models(database):
    def differences(connection):
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        return compare_metadata(context, Base.metadata)

    await migrate(database)
    async with database.begin() as connection:
        assert await connection.run_sync(differences) == []


async def test_two_nodes_that_start_together_take_turns_to_migrate(postgres_url):
    database = Database(postgres_url)
    nodes = [Server(postgres_url, BLITZ_SOCKET_PATH=f"/{name}/socket.io") for name in "ab"]
    blocked = text(
        "SELECT count(*) FROM pg_stat_activity"
        " WHERE datname = current_database() AND wait_event_type = 'Lock'"
    )

    async def both_are_waiting():
        async with database.begin() as connection:
            return await connection.scalar(blocked) == 2

    with ExitStack() as running:
        # An uncommitted table of the same name holds the first node up in mid-migration, until
        # the second has arrived too.
        async with database.engine.connect() as obstacle:
            await obstacle.execute(text("SET idle_in_transaction_session_timeout = 0"))
            await obstacle.execute(text("CREATE TABLE players ()"))
            for node in nodes:
                running.push(node).launch()
            await eventually(both_are_waiting, within=90)
        for node in nodes:
            await asyncio.to_thread(node.wait_until_ready)
    rows = await rows_of(database)
    await database.close()
    newest = ScriptDirectory.from_config(alembic_config()).get_current_head()
    assert rows["alembic_version"] == [{"version_num": newest}]
    assert len(rows["nodes"]) == 2


async def test_a_migration_that_fails_leaves_nothing_behind(database):
    async with database.begin() as connection:
        await connection.execute(text("CREATE TABLE tokens (someone_elses INTEGER)"))
    with pytest.raises(Exception, match="already exists"):
        await migrate(database)
    assert await rows_of(database) == {"tokens": []}


async def test_a_database_newer_than_the_program_is_refused_untouched(database, database_url):
    await fill(database_url, RELEASES[0])
    async with database.begin() as connection:
        await connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    before = await rows_of(database)
    assert "newer than this program" in complaint(database_url)
    assert await rows_of(database) == before


async def test_stored_games_gain_their_best_rounds_and_closest_finishes(database, database_url):
    await fill(database_url, "8ff7cab")  # later releases stored these themselves
    await migrate(database)
    rows = await rows_of(database)
    in_rooms = {game["id"]: game["game"] for game in rows["games"] if game["room_code"]}
    found = []
    for place in (each for each in rows["game_players"] if each["game_id"] in in_rooms):
        seat, game = place["seat"], GAMES[in_rooms[place["game_id"]]]
        rounds = [each for each in rows["rounds"] if each["game_id"] == place["game_id"]]
        scores = [score for each in rounds for score in each["scores"][seat : seat + 1] if score]
        races = [race for each in rounds for race in game.replay(each["record"]).photo_finishes]
        margins = [race.margin_ms for race in races if race.winner == seat]
        assert place["best_points"] == max((score["points"] for score in scores), default=None)
        assert place["closest_ms"] == min(margins, default=None)
        found += margins
    assert found
