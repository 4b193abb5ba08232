"""Every test here runs on both databases, each behind one server."""

import pytest

from tests.support.at_a_site import ana, archive, ben, party  # noqa: F401
from tests.support.server import Server


@pytest.fixture(scope="session")
def postgres_server(cluster):
    with Server(cluster.new_database(), BLITZ_CREATE_PER_MINUTE=100_000) as running:
        yield running
        assert "Traceback" not in running.log


@pytest.fixture(params=["server", "postgres_server"], ids=["sqlite", "postgres"])
def site(request):
    return request.getfixturevalue(request.param)
