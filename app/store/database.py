"""One way to reach either database."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import asyncpg
import msgspec
from sqlalchemy import URL, ColumnElement, Float, event, exc, literal_column, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from app.settings import CannotStart

# Below the lease, so that a node frozen inside a transaction cannot block a takeover.
IDLE_IN_TRANSACTION_MS = 5000
# Connections, resources, operator intervention, and rollbacks that only ask for another try.
_PASSING_SQLSTATES = ("08", "53", "57", "40", "25")


class DatabaseAway(Exception):
    """The database did not answer. Trying again later may work."""


def read_url(text: str) -> URL:
    try:
        url = make_url(text.strip())
    except (exc.ArgumentError, ValueError):
        url = URL.create("unreadable")
    backend = url.get_backend_name()
    if backend in ("postgres", "postgresql"):
        # Hosts hand out libpq's spelling of these; asyncpg has its own, or none.
        query = {
            "ssl" if key == "sslmode" else key: value
            for key, value in url.query.items()
            if key not in ("channel_binding", "connect_timeout", "application_name")
        }
        return url.set(drivername="postgresql+asyncpg", query=query)
    if backend == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(drivername="sqlite+aiosqlite")
    raise CannotStart("DATABASE_URL must look like postgresql://user@host/name or sqlite:///file")


class Database:
    def __init__(self, url: str) -> None:
        self.url = read_url(url)
        is_sqlite = self.url.get_backend_name() == "sqlite"
        self.file = Path(self.url.database or "") if is_sqlite else None
        self.engine = _sqlite_engine(self.url) if is_sqlite else _postgres_engine(self.url)

    def __str__(self) -> str:
        """The database's name for a message, without its password."""
        host = self.url.host or self.url.query.get("host", "")
        return str(self.file or f"{host}:{self.url.port or 5432}/{self.url.database or ''}")

    @asynccontextmanager
    async def begin(self) -> AsyncIterator[AsyncConnection]:
        """A transaction, committed unless the block raises."""
        try:
            async with self.engine.begin() as connection:
                yield connection
        except Exception as error:
            if _is_outage(error):
                cause = getattr(error, "orig", error)
                raise DatabaseAway(str(cause).partition("\n")[0] or "no answer") from error
            raise

    async def close(self) -> None:
        await self.engine.dispose()


def upsert(connection: AsyncConnection, model: type[Any]) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that has `on_conflict_do_update` and `on_conflict_do_nothing`."""
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    insert: postgresql.Insert | sqlite.Insert = dialect.insert(model)
    return insert


def database_clock(connection: AsyncConnection) -> ColumnElement[float]:
    """Seconds since 1970 on the one clock that every node shares."""
    if connection.dialect.name == "sqlite":
        return literal_column("((julianday('now') - 2440587.5) * 86400)", Float)
    return literal_column("extract(epoch from clock_timestamp())::float8", Float)


def _is_outage(error: Exception) -> bool:
    if isinstance(error, exc.DBAPIError) and error.connection_invalidated:
        return True
    sqlstate = getattr(getattr(error, "orig", error), "sqlstate", None) or ""
    return sqlstate.startswith(_PASSING_SQLSTATES) or isinstance(
        error,
        OSError
        | exc.OperationalError
        | exc.InterfaceError
        | exc.TimeoutError
        | asyncpg.InterfaceError
        | asyncpg.InternalClientError,
    )


def _engine(url: URL, **options: Any) -> AsyncEngine:
    return create_async_engine(
        url,
        json_serializer=lambda value: msgspec.json.encode(value).decode(),
        json_deserializer=msgspec.json.decode,
        hide_parameters=True,
        **options,
    )


def _postgres_engine(url: URL) -> AsyncEngine:
    server_settings = {
        "application_name": "blitz-table",
        "idle_in_transaction_session_timeout": str(IDLE_IN_TRANSACTION_MS),
    }
    return _engine(
        url,
        pool_size=8,
        max_overflow=4,
        pool_timeout=5,
        connect_args={"timeout": 3, "command_timeout": 10, "server_settings": server_settings},
    )


def _sqlite_engine(url: URL) -> AsyncEngine:
    engine = _engine(url, connect_args={"timeout": 10})

    @event.listens_for(engine.sync_engine, "connect")
    def set_up(connection: Any, _record: object) -> None:
        cursor = connection.cursor()
        cursor.execute("PRAGMA journal_mode = WAL")
        cursor.execute("PRAGMA foreign_keys = ON")
        cursor.close()

    return engine
