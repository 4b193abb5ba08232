"""Every server here runs under a memory cap, and a traceback in its log fails the test."""

from contextlib import contextmanager

import psutil
import pytest

from tests.support.server import Server

MEMORY_CAP = 384 * 1024 * 1024


@pytest.fixture(scope="session")
def capped(tmp_path_factory):
    @contextmanager
    def start(database_url=None, **settings):
        url = database_url or f"sqlite:///{tmp_path_factory.mktemp('capped') / 'blitz.sqlite3'}"
        with Server(url, BLITZ_LOG_LEVEL="debug", **settings) as running:
            if psutil.LINUX:  # no other system enforces one
                process = psutil.Process(running.process.pid)
                process.rlimit(psutil.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
            yield running
            assert running.process.poll() is None
            assert "Traceback" not in running.log

    return start


@pytest.fixture(scope="session")
def roomy_server(capped):
    with capped(BLITZ_CREATE_PER_MINUTE=100_000) as running:
        yield running


@pytest.fixture
def server(roomy_server):
    logged = len(roomy_server.log)
    yield roomy_server
    assert "Traceback" not in roomy_server.log[logged:]
