"""A real nginx on loopback, running the file in deploy/ with only its addresses changed."""

import re
import shlex
import socket
import ssl
import subprocess
import time
from pathlib import Path

from tests.support.needs import need
from tests.support.ports import free_port

SHIPPED = Path(__file__).parents[2] / "deploy/nginx/blitz-table.conf"

_FRAME = """
pid nginx.pid;
error_log log;
events {}
http {
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    access_log off;
    proxy_max_temp_file_size 0; # started by root, its workers may not enter this folder
    include site.conf;
}
"""


class Nginx:
    """In front of nodes a and b at the given ports, whether or not they are running."""

    def __init__(self, folder, port_a, port_b, *, https=False):
        self._program = need("nginx")
        self._folder = folder / "nginx"
        self._folder.mkdir()
        self.port = free_port()
        self.url = f"{'https' if https else 'http'}://127.0.0.1:{self.port}"
        self.tls = self._certify() if https else None

        site = SHIPPED.read_text()
        if https:
            site = re.sub(r"# (listen 443|ssl_)", r"\1", site.replace("listen 80;", ""))
        site = re.sub(r"listen (80|443)", f"listen 127.0.0.1:{self.port}", site)
        site = site.replace("/etc/ssl/blitz-table", str(self._folder))
        site = site.replace("node-a:8000", f"127.0.0.1:{port_a}")
        site = site.replace("node-b:8000", f"127.0.0.1:{port_b}")
        (self._folder / "site.conf").write_text(site)
        (self._folder / "nginx.conf").write_text(_FRAME)

    def __enter__(self):
        command = [str(self._program), "-p", str(self._folder), "-c", "nginx.conf"]
        # The shell stops nginx when our pipe closes, even if we are killed.
        self._shell = subprocess.Popen(
            ["sh", "-c", f"{shlex.join(command)} -g 'daemon off;' & read _; kill $!; wait"],
            stdin=subprocess.PIPE,
        )
        deadline = time.monotonic() + 30
        while time.monotonic() < deadline:
            with socket.socket() as trial:
                if trial.connect_ex(("127.0.0.1", self.port)) == 0:
                    return self
            time.sleep(0.05)
        self.__exit__()
        raise RuntimeError(f"nginx did not start: {(self._folder / 'log').read_text()}")

    def __exit__(self, *_):
        self._shell.communicate()

    def _certify(self):
        request = (
            "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=blitz-table "
            "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        )
        subprocess.run(
            [need("openssl"), *request.split()], cwd=self._folder, check=True, capture_output=True
        )
        return ssl.create_default_context(cafile=self._folder / "fullchain.pem")
