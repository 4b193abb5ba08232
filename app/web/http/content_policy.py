"""The content security policy: a page may load and reach nothing but this site."""

import hashlib
import re
from base64 import b64encode
from functools import cache

from app.web.http.assets import gate

_POLICY = (
    "default-src 'none'; script-src 'self'{gate}; style-src 'self'; "
    "img-src 'self' data: blob:; font-src 'self'; connect-src 'self'{sockets}; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")

NOT_A_PAGE = _POLICY.format(gate="", sockets="")


def page_policy(host: str, public_origin: str | None) -> str:
    """Before Safari 15.4, 'self' does not cover a site's own WebSockets, so they are named."""
    hosts = dict.fromkeys([host, (public_origin or "").partition("://")[2]])
    sockets = "".join(f" ws://{each} wss://{each}" for each in hosts if _HOST.fullmatch(each))
    return _POLICY.format(gate=f" 'sha256-{_gate_hash()}'", sockets=sockets)


@cache
def _gate_hash() -> str:
    return b64encode(hashlib.sha256(gate().encode()).digest()).decode()
