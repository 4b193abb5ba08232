"""Backups, taken from under a running server."""

import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from tests.released.cast import stacked_server
from tests.released.database import check_nothing_is_lost, fill
from tests.released.transcript import RELEASES, read_scenes
from tests.support.archive import archive_at
from tests.support.client import party_at
from tests.support.command_line import output, refusal
from tests.support.server import Server

RELEASE = RELEASES[0]


def run(*command):
    subprocess.run(command, check=True)


def games_in(file):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute("SELECT count(*) FROM games").fetchone()[0]


async def test_a_backup_of_a_file_in_use_serves_everything(sqlite_url, tmp_path):
    await fill(sqlite_url, RELEASE)
    backup = tmp_path / "Oma’s #1 backup?.sqlite3"
    await output(sqlite_url, "backup", backup)  # before the upgrade
    before = games_in(backup)
    with Server(sqlite_url):
        async with archive_at(sqlite_url) as archive:
            await archive.game([None, None], rounds=0)
            await output(sqlite_url, "backup", backup)
    assert games_in(backup) == before + 1
    with stacked_server(tmp_path, f"sqlite:///{backup.rename(tmp_path / 'restored')}") as restored:
        await check_nothing_is_lost(restored, RELEASE)


async def test_no_mistake_harms_a_file_or_leaves_one_behind(sqlite_url, tmp_path):
    await fill(sqlite_url, RELEASE)
    own = Path(sqlite_url.removeprefix("sqlite:///"))
    good, letter, link, fresh, torn = (
        tmp_path / name for name in ("good", "letter", "link", "fresh", "torn")
    )
    await output(sqlite_url, "backup", good)
    await output(f"sqlite:///{fresh}", "migrate")
    letter.write_text("Dear Oma, " * 100)
    link.symlink_to(own)
    whole = good.read_bytes()
    torn.write_bytes(whole[: len(whole) // 2].ljust(len(whole), b"x"))
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}

    for source, file, complaint in [
        (tmp_path / "mistyped", good, "There is no database"),
        (tmp_path / "mistyped", tmp_path / "new", "There is no database"),
        (letter, good, "not a database"),
        (torn, good, "Cannot back"),
        (fresh, good, "none of its games"),
        (own, own, "own file"),
        (own, link, "own file"),
        (own, f"{own}-wal", "own file"),
        (own, letter, "not a backup"),
        (own, tmp_path, "not a file"),
        (own, tmp_path / "no folder" / "new", "No such file"),
    ]:
        assert complaint in await refusal(f"sqlite:///{source}", "backup", file)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before

    await output(f"sqlite:///{fresh}", "backup", good, "--yes")
    assert games_in(good) == 0


async def test_on_postgres_it_says_what_to_do(postgres_url, tmp_path):
    assert "pg_dump" in await refusal(postgres_url, "backup", tmp_path / "backup")


async def test_a_postgres_dump_undoes_what_happened_after_it(cluster, postgres_url, tmp_path):
    await fill(postgres_url, RELEASE)
    backup = tmp_path / "backup.dump"
    steps = read_scenes(RELEASE)[0].steps.values()
    token = next(step["token"] for step in steps if "token" in step)
    with stacked_server(tmp_path, postgres_url) as server:
        run(cluster.bin / "pg_dump", "--format=custom", "--file", backup, postgres_url)
        async with party_at(server.url) as party:
            erasure = await party.stranger().http.delete(
                "/api/players/me", headers={"Authorization": f"Bearer {token}"}
            )
            assert erasure.status_code == 204
        server.stop()

        name, cluster_url = postgres_url.rpartition("/")[2], f"--maintenance-db={cluster.url()}"
        run(cluster.bin / "dropdb", cluster_url, name)
        run(cluster.bin / "createdb", cluster_url, name)
        run(cluster.bin / "pg_restore", "--no-owner", "--dbname", postgres_url, backup)
        server.start()
        await check_nothing_is_lost(server, RELEASE)
