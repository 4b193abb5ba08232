"""The program as a user gets it: installed in a clean environment, far from the checkout."""

import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from uv import find_uv_bin

from tests.support.client import party_at
from tests.support.needs import need
from tests.support.server import ROOT, Server

# Most of the time goes on downloads, the first time.
pytestmark = pytest.mark.timeout(600)


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """The working tree, less what git ignores, as a repository of its own."""
    git, copy = need("git"), tmp_path / "source"
    copy.mkdir()
    run(git, "init", "-q", cwd=copy)
    run(git, f"--work-tree={ROOT}", "add", "--all", cwd=copy)
    author = ["-c", "user.name=Test", "-c", "user.email=test@localhost"]
    run(git, *author, "commit", "-q", "--no-gpg-sign", "--no-verify", "-m", "Copy", cwd=copy)
    run(git, "checkout", "-q", "--", ".", cwd=copy)
    return copy


def install(requirement, folder):
    uv, environment = find_uv_bin(), folder / "environment"
    run(uv, "venv", "-q", "--python", sys.executable, environment, cwd=folder)
    pins = ROOT / "constraints.txt"
    run(uv, "pip", "install", "-q", "-p", environment, "-c", pins, requirement, cwd=folder)
    return environment / "bin"


async def check_that_it_serves_the_game(programs, database_url):
    server = Server(database_url, command=[programs / "blitz-table"], PATH=programs, PYTHONPATH="")
    server.folder = programs.parent
    with server:
        async with party_at(server.url) as party:
            ana, _ = await party.playing("Ana", "Ben")
            assert (await ana.move(do="flip"))["type"] == "move"
            for page in ("/", f"/r/{ana.code}", "/rules", "/history"):
                answer = await ana.http.get(page)
                files = re.findall(r'"(/static/[^"]+)"', answer.text)
                assert answer.status_code == 200
                assert any(file.endswith(".css") for file in files)
                for file in files:
                    assert (await ana.http.get(file)).status_code == 200


async def test_a_wheel_built_from_the_sdist_serves_the_game(source, tmp_path, sqlite_url):
    (source / "static/dist").mkdir()
    for stray in ("static/dist/stale.js", "templates/.home.html.swp", ".env", "app/old.sqlite3"):
        (source / stray).write_text("stray")
    run(find_uv_bin(), "build", "-q", "--out-dir", tmp_path / "dist", cwd=source)
    shutil.rmtree(source)

    (wheel,) = (tmp_path / "dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        assert [name for name in names if archive.read(name) == b"stray"] == []
        assert "stale.js" not in zipfile.ZipFile(archive.open("app/bundled/pages.zip")).namelist()
    assert all(name.startswith(("app/", "blitz_table-")) for name in names)
    assert "app/bundled/locales/en-XA.po" in names
    await check_that_it_serves_the_game(install(wheel, tmp_path), sqlite_url)


async def test_an_install_from_a_git_url_serves_the_game(source, tmp_path, sqlite_url):
    programs = install(f"git+{source.as_uri()}", tmp_path)
    shutil.rmtree(source)
    await check_that_it_serves_the_game(programs, sqlite_url)


@pytest.mark.parametrize("lock", ["constraints.txt", "package-lock.json"])
def test_a_lock_file_names_no_registry(lock):
    assert not re.search(r'"resolved"|index-url|find-links| @ ', (ROOT / lock).read_text())
