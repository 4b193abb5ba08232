"""This machine's addresses on the home network. They are only looked up: nothing is sent."""

import re
import subprocess
import sys
from ipaddress import IPv4Address, ip_network
from pathlib import Path

import ifaddr

_VIRTUAL = re.compile(
    r"^(docker|br-|bridge\d{3}|veth|virbr|vmnet|vbox|u?tun|wg|tailscale)|virtual|vpn", re.IGNORECASE
)
# A default route's line in each system's table. Headings are translated; these lines are not.
_LINUX_ROUTE = re.compile(r"^\S+\s+0{8}\s+(\w{8})\s+\w+\s+\d+\s+\d+\s+(\d+)\s+0{8}\s", re.MULTILINE)
_WINDOWS_ROUTE = re.compile(r"^ *0\.0\.0\.0 +0\.0\.0\.0 +([\d.]+) +[\d.]+ +(\d+)", re.MULTILINE)
_MAC_ROUTE = re.compile(r"^default +(\d+\.\d+\.\d+\.\d+) ", re.MULTILINE)


def lan_hosts() -> list[str]:
    """The likeliest first: a real adapter, on the network of the router that is in use."""
    routers = _routers()

    def rank(adapter: str, host: str, prefix: int) -> tuple[bool, int, bool]:
        network = ip_network(f"{host}/{prefix}", strict=False)
        route = next((n for n, router in enumerate(routers) if router in network), len(routers))
        return bool(_VIRTUAL.search(adapter)), route, not host.startswith("192.168.")

    found = sorted(
        (rank(adapter.nice_name, ip.ip, ip.network_prefix), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    )
    return [host for _, host in found]


def _routers() -> list[IPv4Address]:
    """Where the default routes lead, the preferred one first."""
    try:
        table = _routing_table()
    except (OSError, subprocess.SubprocessError):
        return []
    routes = [
        *(
            (int(cost), int.from_bytes(bytes.fromhex(to), sys.byteorder))
            for to, cost in _LINUX_ROUTE.findall(table)
        ),
        *((int(cost), to) for to, cost in _WINDOWS_ROUTE.findall(table)),
        *enumerate(_MAC_ROUTE.findall(table)),
    ]
    return [IPv4Address(router) for _, router in sorted(routes)]


def _routing_table() -> str:
    # No maintained library reads it on all three systems.
    if sys.platform == "linux":
        return Path("/proc/net/route").read_text(errors="replace")
    windows = sys.platform == "win32"
    command = ["route", "print", "-4"] if windows else ["netstat", "-rn", "-f", "inet"]
    return subprocess.check_output(command, text=True, errors="replace", timeout=5)
