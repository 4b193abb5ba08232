"""Bringing a database up to this program's schema."""

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, text

from app.paths import MIGRATIONS
from app.settings import CannotStart
from app.store.db.database import Database

_MIGRATION_LOCK = 0xB117


async def migrate(database: Database, revision: str = "head") -> None:
    async with database.begin() as connection:
        await connection.run_sync(_upgrade, revision)


def alembic_config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def _upgrade(connection: Connection, revision: str) -> None:
    # Nodes that start together take turns, and a migration that fails leaves nothing behind.
    if connection.dialect.name == "sqlite":
        connection.execute(text("BEGIN IMMEDIATE"))
    else:
        connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = '60s'"))
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
    config = alembic_config(connection)
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    for current in MigrationContext.configure(connection).get_current_heads():
        if current not in known:
            raise CannotStart(
                f"The database (revision {current}) is newer than this program and was left "
                "untouched. Upgrade Blitz Table."
            )
    command.upgrade(config, revision)
