"""A database as a release left it: `{"revision", "frozen_at"}`, then `[table, row]` a line."""

import asyncio
import json
from datetime import UTC, datetime, timedelta

from sqlalchemy import DateTime, MetaData, select

from app.store.db.database import Database
from app.store.db.migrate import migrate
from tests.released.replay import Patience, replay
from tests.released.transcript import FROZEN, read_scenes, write_lines

# These decide what is cleared away or has run out, so they are moved up to a minute ago.
_AGEING = {"created_at", "updated_at", "renamed_at", "expires_at"}


async def rows_of(database):
    async with database.begin() as connection:
        return {
            table.name: [row._asdict() for row in await connection.execute(select(table))]
            for table in await _tables_of(connection)
        }


async def freeze(url, file):
    database = Database(url)
    tables = await rows_of(database)
    await database.close()
    [version] = tables.pop("alembic_version")
    head = {"revision": version["version_num"], "frozen_at": datetime.now(UTC)}
    lines = [head, *([table, row] for table, rows in tables.items() for row in rows)]
    text = json.dumps(lines, default=lambda time: time.replace(tzinfo=UTC).isoformat())
    write_lines(file, json.loads(text))


async def fill(url, release):
    """Leaves the database at the release's own revision, for a server to migrate."""
    head, *rows = _read(release)
    since = datetime.now(UTC) - datetime.fromisoformat(head["frozen_at"]) - timedelta(minutes=1)
    database = Database(url)
    await migrate(database, head["revision"])
    async with database.begin() as connection:
        tables = {table.name: table for table in await _tables_of(connection)}
        # One player's row can name a later one's.
        for name, row in sorted(rows, key=lambda line: _rank(list(tables), *line)):
            await connection.execute(tables[name].insert(), _typed(tables[name], row, since))
    await database.close()


async def check_nothing_is_lost(server, release):
    """Everything reads as it did, and every room opens and plays on. Takes a `stacked_server`."""
    keys = ("id", "code")
    ids = {row[key] for _, row in _read(release)[1:] for key in keys if key in row}
    patience = Patience()
    replays = (replay(server, scene, ids, patience=patience) for scene in read_scenes(release))
    faults = [fault for each in await asyncio.gather(*replays) for fault in each]
    assert not faults, "\n".join(faults)
    assert "Traceback" not in server.log


def _read(release):
    lines = (FROZEN / release / "database.jsonl").read_text(encoding="utf-8").splitlines()
    return list(map(json.loads, lines))


async def _tables_of(connection):
    """As they are in the database, whatever today's models say."""
    metadata = MetaData()
    await connection.run_sync(metadata.reflect)
    return metadata.sorted_tables


def _rank(tables, table, row):
    return tables.index(table), bool(row.get("same_as")), bool(row.get("guest_of"))


def _typed(table, row, since):
    typed = {name: value for name, value in row.items() if value is not None}
    for name, value in typed.items():
        if isinstance(table.c[name].type, DateTime):
            typed[name] = datetime.fromisoformat(value) + since * (name in _AGEING)
    return typed
