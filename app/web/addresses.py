"""The address that an invitation carries, and who can reach it."""

from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

import ifaddr
from fastapi import Request

from app.web.services import Services

Reach = Literal["machine", "network", "public"]

_HOME_SUFFIXES = (".local", ".lan", ".home", ".home.arpa", ".internal")
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale")


def site_url(request: Request, app: Services) -> str:
    """This site's address as others should be given it, with no closing slash."""
    if app.settings.public_url:
        return app.settings.public_url
    asked_at = str(request.base_url).rstrip("/")
    return app.lan_address if app.lan_address and reach(asked_at) == "machine" else asked_at


def reach(url: str) -> Reach:
    host = urlsplit(url).hostname or ""
    try:
        address = ip_address(host)
    except ValueError:
        if host == "localhost" or host.endswith(".localhost"):
            return "machine"
        return "network" if "." not in host or host.endswith(_HOME_SUFFIXES) else "public"
    if address.is_loopback or address.is_unspecified:
        return "machine"
    return "public" if address.is_global else "network"


def lan_host() -> str | None:
    """This machine's likeliest address on the home network."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    found.sort(key=lambda entry: (entry[0], not entry[1].startswith("192.168.")))
    return found[0][1] if found else None
