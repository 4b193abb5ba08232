"""Databases as earlier versions left them, in frozen/, with what those versions then served.

A frozen file is never edited. `python -m tests.store.filled` adds one for the newest revision,
which is worth doing when that revision stores something new.
"""

import asyncio
import json
import tempfile
from datetime import datetime
from pathlib import Path

from alembic.script import ScriptDirectory
from sqlalchemy import DateTime, MetaData, select

from app.store.database import Database
from app.store.migrate import alembic_config, migrate
from tests.support.client import QUICK, party_at
from tests.support.greedy import play_game
from tests.support.server import Server

FROZEN = Path(__file__).parent / "frozen"
REVISIONS = [s.revision for s in ScriptDirectory.from_config(alembic_config()).walk_revisions()][
    ::-1
]


async def tables_of(connection):
    """As they are in the database, whatever today's models say."""
    metadata = MetaData()
    await connection.run_sync(metadata.reflect)
    return metadata.sorted_tables


async def rows_of(database):
    async with database.begin() as connection:
        return {
            table.name: [row._asdict() for row in await connection.execute(select(table))]
            for table in await tables_of(connection)
        }


async def fill(url, revision):
    """Leaves the database at this revision, holding the latest frozen data that it can."""
    earlier = REVISIONS[: REVISIONS.index(revision) + 1]
    source = next(name for name in reversed(earlier) if (FROZEN / f"{name}.json").exists())
    frozen = json.loads((FROZEN / f"{source}.json").read_bytes())
    database = Database(url)
    await migrate(database, source)
    async with database.begin() as connection:
        for table in await tables_of(connection):
            for row in frozen["rows"].get(table.name, ()):
                await connection.execute(table.insert(), _typed(table, row))
    await migrate(database, revision)
    await database.close()
    return frozen


def _typed(table, row):
    return {
        name: datetime.fromisoformat(value) if isinstance(table.c[name].type, DateTime) else value
        for name, value in row.items()
        if value is not None
    }


async def check_nothing_is_lost(server, frozen):
    async with party_at(server.url) as party:
        ana = party.stranger()
        ana.id, ana.token = frozen["id"], frozen["token"]
        ana.http.headers["Authorization"] = f"Bearer {ana.token}"
        for address, then in frozen["answers"].items():
            assert _cut_to((await ana.http.get(address)).json(), then) == then, address
        for code, then in frozen["rooms"].items():
            await ana.disconnect()
            await ana.join(code)
            assert _cut_to(ana.state, then) == then
            await ana.do("resume" if ana.phase == "paused" else "rematch")
    assert "Traceback" not in server.log


def _cut_to(now, then):
    """Without the fields that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: _cut_to(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(_cut_to, now, then))
    return now


async def _spend_an_evening(party):
    """A finished game, a paused round of each game, a scorepad and a device link."""
    ana, ben = await party.player("Ana"), await party.player("Zoë")
    rooms, addresses = {}, ["/api/players/me", "/api/games", "/api/players/me/figures"]

    async def sit_down(game, **rules):
        code = await ana.create_room(game, **rules)
        for player in (ana, ben):
            await player.disconnect()
            await player.join(code)

    async def get_up():
        await ana.until(lambda: ana.state["saved"] and ana.phase != "playing")
        kept = {key: ana.state[key] for key in ("phase", "host", "game_id", "last_round", "rules")}
        cards = ("round", "dutch", "layouts", "mine", "chips", "tokens")
        rooms[ana.code] = kept | {"table": {k: v for k, v in ana.table.items() if k in cards}}

    await sit_down("blitz", blitz_size=3, posts=6, max_rounds=2, **QUICK)
    await asyncio.gather(play_game(ana), play_game(ben))
    await get_up()
    addresses += [f"/api/games/{ana.state['game_id']}{part}" for part in ("", "/rounds/1")]
    for game, rules in (("blitz", QUICK), ("duel", {})):
        await sit_down(game, **rules)
        await ana.do("start")
        if game == "blitz":
            await ana.move(do="flip")
        await ana.do("pause")
        await get_up()

    pad = (await ana.http.post("/api/scorepads", json={"guests": ["Oma"]})).json()
    counts = [{"dutch": 9, "blitz_left": 0}, {"dutch": 4, "blitz_left": 3}]
    await ana.http.post(f"/api/scorepads/{pad['id']}/rounds", json={"number": 1, "counts": counts})
    await ana.http.post("/api/players/me/links")
    addresses.append(f"/api/games/{pad['id']}")
    return ana, rooms, addresses


async def _freeze(url):
    with Server(url) as server:
        async with party_at(server.url) as party:
            ana, rooms, addresses = await _spend_an_evening(party)
            server.stop()
            server.start()
            answers = {address: (await ana.http.get(address)).json() for address in addresses}
    database = Database(url)
    rows = await rows_of(database)
    await database.close()
    del rows["alembic_version"]
    return {"id": ana.id, "token": ana.token, "answers": answers, "rooms": rooms, "rows": rows}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        evening = asyncio.run(_freeze(f"sqlite:///{folder}/blitz.sqlite3"))
    with (FROZEN / f"{REVISIONS[-1]}.json").open("x") as file:
        print(json.dumps(evening, default=lambda time: f"{time.isoformat()}+00:00"), file=file)
