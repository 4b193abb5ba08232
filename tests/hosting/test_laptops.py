"""Windows and macOS, as far as they can be simulated."""

import asyncio
import json
import subprocess
import sys

import ifaddr
import pytest

from app.process import event_loop, lan
from app.process.banner import announce
from app.settings import Settings
from app.web.http.assets import manifest
from tests.support.client import party_at
from tests.support.server import ROOT, Server

LINUX = """\
Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
usb0\t00000000\t0107A8C0\t0003\t0\t0\t700\t00000000\t0\t0\t0
wlan0\t00000000\t0100000A\t0003\t0\t0\t60\t00000000\t0\t0\t0
usb0\t00000000\t0107A8C0\t0003\t0\t0\t0\t00000080\t0\t0\t0
"""
MAC = """\
Destination        Gateway            Flags               Netif Expire
default            link#19            UCSIg           bridge100      !
default            10.0.0.1           UGScg                 en0
default            192.168.7.1        UGScIg                en5
"""
WINDOWS = """\
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0      192.168.7.1      192.168.7.2    281
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.7     35
          0.0.0.0          0.0.0.0   Auf Verbindung         10.8.0.2      5
  Netzwerkadresse          Netzmaske  Gatewayadresse  Metrik
          0.0.0.0          0.0.0.0      192.168.7.1  Standard
"""


def plug_in(monkeypatch, addresses):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.mark.parametrize(
    ("table", "virtual"),
    [(LINUX, "vboxnet0"), (MAC, "bridge100"), (WINDOWS, "VirtualBox Host-Only Ethernet Adapter")],
    ids=["linux", "mac", "windows"],
)
def test_the_default_routes_address_comes_first(monkeypatch, table, virtual):
    others = {"lo": "127.0.0.1", "unplugged": "169.254.3.3", "cable": "192.168.7.2"}
    plug_in(monkeypatch, {virtual: "192.168.56.1", **others, "wifi": "10.0.0.7"})
    monkeypatch.setattr(lan, "_routing_table", lambda: table)
    assert lan.lan_hosts() == ["10.0.0.7", "192.168.7.2", "192.168.56.1"]


def test_with_no_routing_table_a_real_adapter_still_comes_first(monkeypatch):
    plug_in(monkeypatch, {"docker0": "192.168.49.1", "wlan0": "10.0.0.7"})
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setenv("PATH", "")
    assert lan.lan_hosts() == ["10.0.0.7", "192.168.49.1"]


def test_the_other_addresses_are_printed(capsys):
    announce(Settings(public_url=None), "0.0.0.0", 80, ["http://10.0.0.7", "http://192.168.56.1"])
    printed = capsys.readouterr().out
    assert "On phones, open http://10.0.0.7\n" in printed
    assert "try http://192.168.56.1\n" in printed


def test_windows_gets_the_selector_loop(monkeypatch):
    loops = []

    async def look():
        loops.append(type(asyncio.get_running_loop()))

    monkeypatch.setattr(sys, "platform", "win32")
    event_loop.run(look())
    assert loops == [asyncio.SelectorEventLoop]


LIKE_WINDOWS = """
import asyncio, mimetypes, selectors, uvloop
uvloop.new_event_loop = lambda: asyncio.SelectorEventLoop(selectors.SelectSelector())
for suffix in (".css", ".svg", ".js", ".png", ".woff2"):
    mimetypes.add_type("text/plain", suffix)  # as a registry may have it
import app.__main__
"""


async def test_on_select_and_with_a_wrong_registry_the_game_is_served(sqlite_url):
    with Server(sqlite_url, command=[sys.executable, "-c", LIKE_WINDOWS]) as server:
        async with party_at(server.url) as party:
            ana, _ = await party.playing("Ana", "Ben")
            assert (await ana.move(do="flip"))["type"] == "move"
            one_of_each = {file.rpartition(".")[2]: file for file in manifest().values()}
            answers = [await ana.http.get(f"/static/{file}") for file in one_of_each.values()]
        assert server.stop() == 0
    types = {answer.headers["content-type"].partition(";")[0] for answer in answers}
    assert types == {"text/css", "text/javascript", "image/svg+xml", "image/png"}


def test_what_a_file_manager_leaves_behind_is_not_bundled(tmp_path):
    strays = [".DS_Store", "._logo.svg", "Thumbs.db", "desktop.ini"]
    for folder, wanted in {
        "pages": "room.tsx",
        "public": "logo.svg",
        "pad": "service-worker.ts",
    }.items():
        (tmp_path / "static/src" / folder).mkdir(parents=True)
        for name in (wanted, *strays):
            (tmp_path / "static/src" / folder / name).touch()
    (tmp_path / "static/src/device").mkdir()
    for name in ("fill.ts", "gate.js"):
        (tmp_path / "static/src/device" / name).touch()
    subprocess.run(["node", ROOT / "scripts/bundle.mjs"], cwd=tmp_path, check=True)
    bundled = json.loads((tmp_path / "static/dist/manifest.json").read_text())
    assert set(bundled) == {"room.js", "logo.svg", "service-worker.js", "fill.js", "gate.js"}
