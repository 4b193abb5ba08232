"""The address that an invitation carries, and who can reach it."""

from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

from fastapi import Request

from app.web.context.services import Services

Reach = Literal["machine", "network", "public"]

_HOME_SUFFIXES = (".local", ".lan", ".home", ".home.arpa", ".internal")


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
