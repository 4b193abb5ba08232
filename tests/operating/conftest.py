import pytest

from app.store.db.migrate import migrate
from tests.support.archive import archive_at


@pytest.fixture
async def archive(database_url):
    """An empty database of each kind, with no server."""
    async with archive_at(database_url) as archive:
        await migrate(archive.database)
        yield archive
