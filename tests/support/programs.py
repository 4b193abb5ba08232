"""Finds outside programs, on PATH or where their packages usually hide them, and runs servers.

`python -m tests.support.programs NAME` prints the path, or exits with status 1.
"""

import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

_OTHER_NAMES = {
    "chromium": ["chromium-browser", "google-chrome", "google-chrome-stable", "Google Chrome"],
    "firefox-esr": ["firefox"],
}
_USUAL_FOLDERS = [
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
    "Applications/Google Chrome.app/Contents/MacOS",
    "usr/sbin",
]


def _version(folder: Path) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", str(folder))]


def find(program: str) -> Path | None:
    folders = [os.environ.get("PATH", os.defpath)]
    for pattern in _USUAL_FOLDERS:
        folders += map(str, sorted(Path("/").glob(pattern), key=_version, reverse=True))
    for name in [program, *_OTHER_NAMES.get(program, [])]:
        if found := shutil.which(name, path=os.pathsep.join(folders)):
            return Path(found)
    return None


@contextmanager
def listening(command, port):
    """A server that is listening on loopback. What it prints is shown if the test fails."""
    # The shell stops it when our pipe closes, even if we are killed.
    script = f"{shlex.join(map(str, command))} & read _; kill $!; wait"
    with subprocess.Popen(["sh", "-c", script], stdin=subprocess.PIPE):
        deadline = time.monotonic() + 30
        while True:
            with socket.socket() as trial:
                if trial.connect_ex(("127.0.0.1", port)) == 0:
                    break
            assert time.monotonic() < deadline, f"{command[0]} did not start"
            time.sleep(0.05)
        yield


if __name__ == "__main__":
    path = find(sys.argv[1])
    if path is None:
        sys.exit(1)
    print(path)
