import pytest

from tests.support.client import party_at
from tests.support.daily import Calendar, DailyServer


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def daily_server(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("daily")
    url = f"sqlite:///{folder / 'blitz.sqlite3'}"
    if request.param == "postgres":
        url = request.getfixturevalue("cluster").new_database()
    with DailyServer(url, Calendar(folder)) as running:
        yield running
        assert "Traceback" not in running.log


@pytest.fixture
def calendar(daily_server):
    """Each test has a day to itself."""
    daily_server.calendar.next_day()
    return daily_server.calendar


@pytest.fixture
async def party(daily_server, calendar):
    async with party_at(daily_server.url) as clients:
        yield clients
