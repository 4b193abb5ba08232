"""A database as it is. A server may be using it, so it is never made, locked or migrated here."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import asyncpg
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.exc import SQLAlchemyError

from app.games.about import BadInput
from app.operating.terminal import Refused
from app.store.db.database import Database, DatabaseAway, cause_of
from app.store.db.migrate import alembic_config

# The driver raises ValueError for an option in the URL that it cannot use.
FAILURES = (
    DatabaseAway,
    SQLAlchemyError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    OSError,
    ValueError,
)


@asynccontextmanager
async def existing_database(url: str) -> AsyncIterator[Database]:
    database = Database(url)
    try:
        if database.file:
            check_exists(database.file)
        if not await has_schema(database):
            raise Refused(f"{database} is not a Blitz Table database. Check DATABASE_URL.")
        yield database
    except BadInput as fault:
        raise Refused(str(fault)) from None
    except BrokenPipeError:  # the output's, as under `| head`; the database's is DatabaseAway
        raise
    except FAILURES as error:
        raise Refused(f"Cannot use the database {database}: {cause_of(error)}") from None
    finally:
        await database.close()


def check_exists(file: Path) -> None:
    """SQLite would make an empty database at a mistyped path."""
    if not file.is_file():
        raise Refused(f"There is no database at {file}. Set DATABASE_URL as it is for the server.")


async def has_schema(database: Database) -> bool:
    """False if it was never migrated. One that is older or newer than this program is refused."""
    async with database.begin() as connection:
        revision = await connection.run_sync(
            lambda sync: MigrationContext.configure(sync).get_current_revision()
        )
    scripts = ScriptDirectory.from_config(alembic_config())
    if revision in (None, scripts.get_current_head()):
        return revision is not None
    if any(script.revision == revision for script in scripts.walk_revisions()):
        raise Refused(
            f"The database {database} is older than this program. Stop its server, and run "
            "`blitz-table migrate` on it or start this version."
        )
    raise Refused(f"The database {database} is newer than this program. Upgrade Blitz Table.")
