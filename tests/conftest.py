import pytest
from hypothesis import HealthCheck, settings

from tests.support.client import party_at
from tests.support.needs import need
from tests.support.postgres import Cluster
from tests.support.server import Server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def cluster():
    """Shared, so a test that stops PostgreSQL makes a `Cluster` of its own."""
    need("initdb")
    with Cluster() as running:
        yield running


@pytest.fixture
def postgres_url(cluster):
    return cluster.new_database()


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'blitz.sqlite3'}"


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, on SQLite. A test that restarts a server, or needs other settings, makes its own."""
    url = f"sqlite:///{tmp_path_factory.mktemp('server') / 'blitz.sqlite3'}"
    with Server(url, BLITZ_CREATE_PER_MINUTE=100_000) as running:
        yield running
        assert "Traceback" not in running.log


@pytest.fixture
async def party(server):
    async with party_at(server.url) as clients:
        yield clients
