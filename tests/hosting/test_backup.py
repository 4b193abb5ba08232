"""The hosting page's backups, taken from under a running server."""

import subprocess
import sys

from tests.store.filled import REVISIONS, check_nothing_is_lost, fill
from tests.support.client import party_at
from tests.support.server import ROOT, Server

COPY_SQLITE = (
    "import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute('VACUUM INTO ?', sys.argv[2:])"
)


def run(*command):
    subprocess.run(command, check=True)


async def test_a_copy_of_a_sqlite_file_in_use_serves_everything(sqlite_url, tmp_path):
    assert COPY_SQLITE in (ROOT / "docs/hosting.md").read_text()
    frozen, backup = await fill(sqlite_url, REVISIONS[-1]), tmp_path / "backup.sqlite3"
    with Server(sqlite_url):
        run(sys.executable, "-c", COPY_SQLITE, sqlite_url.removeprefix("sqlite:///"), backup)
    with Server(f"sqlite:///{backup}") as restored:
        await check_nothing_is_lost(restored, frozen)


async def test_a_postgres_dump_undoes_what_happened_after_it(cluster, postgres_url, tmp_path):
    frozen, backup = await fill(postgres_url, REVISIONS[-1]), tmp_path / "backup.dump"
    with Server(postgres_url) as server:
        run(cluster.bin / "pg_dump", "--format=custom", "--file", backup, postgres_url)
        async with party_at(server.url) as party:
            erasure = await party.stranger().http.delete(
                "/api/players/me", headers={"Authorization": f"Bearer {frozen['token']}"}
            )
            assert erasure.status_code == 204
        server.stop()

        name, cluster_url = postgres_url.rpartition("/")[2], f"--maintenance-db={cluster.url()}"
        run(cluster.bin / "dropdb", cluster_url, name)
        run(cluster.bin / "createdb", cluster_url, name)
        run(cluster.bin / "pg_restore", "--no-owner", "--dbname", postgres_url, backup)
        server.start()
        await check_nothing_is_lost(server, frozen)
