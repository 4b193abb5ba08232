"""What a platform expects of the program that it runs."""

import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from app.process import disk
from app.settings import CannotStart, default_port
from tests.support.client import party_at
from tests.support.raw import http_from
from tests.support.server import ROOT, Server

LIMIT = 3


@pytest.fixture(scope="module")
def dyno():
    """As on a platform: the port in PORT, any proxy trusted, and a disk that does not last."""
    with tempfile.TemporaryDirectory() as folder:
        without_a_port_flag = ["sh", "-c", f'PORT=$3 exec "{sys.executable}" -m app serve', "-"]
        with Server(
            f"sqlite:///{folder}/blitz.sqlite3",
            command=without_a_port_flag,
            DYNO="web.1",
            BLITZ_TRUSTED_PROXIES="*, 10.0.0.0/8",
            BLITZ_CREATE_PER_MINUTE=LIMIT,
            BLITZ_PUBLIC_URL="https://example.com/games",
        ) as running:
            yield running


def test_it_listens_on_port_and_warns_of_the_disk(dyno):
    assert f"is at http://127.0.0.1:{dyno.port}/games\n" in dyno.log
    assert "games will be lost" in dyno.log


@pytest.mark.parametrize("port", ["eighty", "-1", "65536", "tcp://127.0.0.1:80"])
def test_a_bad_port_is_named(monkeypatch, port):
    monkeypatch.setenv("PORT", port)
    with pytest.raises(CannotStart, match=r"^PORT: "):
        default_port()


async def test_behind_any_proxy_a_visitor_cannot_choose_their_address(dyno):
    async def sign_up(forwarded):
        async with http_from("127.0.0.1", dyno, headers={"X-Forwarded-For": forwarded}) as http:
            return (await http.post("/api/players", json={"name": "Ana"})).status_code

    answers = [await sign_up(f"127.0.1.{n}, 127.0.0.2, 10.0.0.{n}") for n in range(LIMIT + 1)]
    assert answers == [201] * LIMIT + [429]
    assert await sign_up("127.0.0.2, 127.0.0.3") == 201


@pytest.mark.parametrize("path", ["/scorepad", "/service-worker.js", "/openapi.json"])
async def test_a_sub_path_that_is_also_a_page_hides_no_other(dyno, path):
    async with http_from("127.0.0.1", dyno) as http:
        assert (await http.get(f"/games{path}")).status_code == 200


@pytest.mark.parametrize("path", ["/", "/healthz", "/readyz", "/rules", "/r/222222", "/games/abc"])
async def test_head_is_answered_as_get_is_with_or_without_the_sub_path(dyno, path):
    async with http_from("127.0.0.1", dyno) as http:
        head, get = await http.head(f"/games{path}"), await http.get(path)
    assert get.status_code == (404 if path.count("/") > 1 else 200)
    assert (head.status_code, head.content) == (get.status_code, b"")
    assert head.headers["content-length"] == get.headers["content-length"]


@pytest.mark.parametrize(
    ("root_kind", "file", "platform", "vanishes"),
    [
        ("ext4", "/kept/games.db", None, False),
        ("ext4", "/in memory/games.db", None, True),
        ("overlay", "/volume2/games.db", None, True),
        ("overlay", "/volume/deep/games.db", None, False),
        ("ext4", "/kept/games.db", "FLY_APP_NAME", True),
        ("ext4", "/volume/games.db", "FLY_APP_NAME", False),
    ],
)
def test_which_disks_vanish(monkeypatch, tmp_path, root_kind, file, platform, vanishes):
    mounts = tmp_path / "mounts"
    mounts.write_text(
        f"a / {root_kind} rw 0 0\nb /volume xfs rw 0 0\nc /in\\040memory tmpfs rw 0 0\n"
    )
    monkeypatch.setattr(disk, "_MOUNTS", mounts)
    if platform:
        monkeypatch.setenv(platform, "blitz")
    assert disk.will_vanish(Path(file)) is vanishes


async def test_sighup_is_a_clean_stop(sqlite_url):
    heeding = "import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL); import app.__main__"
    with Server(sqlite_url, command=[sys.executable, "-c", heeding]) as server:
        async with party_at(server.url) as party:
            ana, _ = await party.playing("Ana", "Ben")
            server.process.send_signal(signal.SIGHUP)
            await ana.until(lambda: ana.messages("restarting"))
        assert server.process.wait(30) == 0


async def test_under_nohup_sighup_is_ignored(sqlite_url):
    with Server(sqlite_url, command=["nohup", sys.executable, "-m", "app"]) as server:
        server.process.send_signal(signal.SIGHUP)
        async with party_at(server.url) as party:
            ana, _ = await party.playing("Ana", "Ben")
            assert (await ana.move(do="flip"))["type"] == "move"


def test_uvicorn_is_pointed_to_the_right_command():
    command = [sys.executable, "-m", "uvicorn", "app.main:app", "--port", "0"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=90)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert "blitz-table serve" in line
