"""A real `blitz-table serve` process on a loopback port."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import httpx

from tests.support.ports import free_port

ROOT = Path(__file__).parents[2]


class Server:
    """Started on entering. `stop` or `kill`, then `start`, brings it back on the same port.

    Settings are given as they are in the environment: `Server(url, BLITZ_MAX_ROOMS=2)`.
    """

    def __init__(self, database_url, *arguments, command=(sys.executable, "-m", "app"), **settings):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.database_url = database_url
        self.process: Any = None
        self.folder = ROOT
        self._command = [*command, "serve", "--port", str(self.port), *arguments]
        inherited = {key: value for key, value in os.environ.items() if "BLITZ_" not in key}
        inherited.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start compiles every library
        given = {key: str(value) for key, value in settings.items()}
        self.environment = {**inherited, "DATABASE_URL": database_url, **given}
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (closed on leaving)

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.kill()
        print(self.log)  # shown if the test failed
        self._log.close()

    @property
    def log(self):
        size = os.fstat(self._log.fileno()).st_size
        return os.pread(self._log.fileno(), size, 0).decode()

    def launch(self):
        self.process = subprocess.Popen(
            self._command, env=self.environment, cwd=self.folder, stdout=self._log, stderr=self._log
        )

    def wait_until_ready(self, timeout=90):
        deadline = time.monotonic() + timeout
        with httpx.Client(verify=False, trust_env=False) as http:
            while True:
                assert self.process.poll() is None, f"the server exited:\n{self.log}"
                assert time.monotonic() < deadline, f"the server never became ready:\n{self.log}"
                try:
                    if http.get(f"{self.url}/readyz").is_success:
                        return
                except httpx.TransportError:
                    pass
                time.sleep(0.03)

    def start(self):
        self.launch()
        self.wait_until_ready()

    def stop(self):
        """SIGTERM. Returns the exit status."""
        self.process.send_signal(signal.SIGTERM)
        return self.process.wait(30)

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()


def complaint(database_url, *arguments, **settings):
    """The one line with which a server refuses to start."""
    server = Server(database_url, *arguments, **settings)
    try:
        server.launch()
        assert server.process.wait(60) == 1
        (line,) = server.log.splitlines()
    finally:
        server.__exit__()
    assert line.startswith("blitz-table: ")
    return line
