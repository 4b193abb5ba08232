"""Whose word is taken for a visitor's address and scheme."""

from functools import lru_cache
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware


def behind_proxies(app: Any, trusted: str) -> ASGIApp:
    """The visitor is the last forwarded address that is not itself a trusted proxy's.

    `*` stands for whoever has connected. To uvicorn it would mean every address in the header,
    the first of which is whatever the visitor cares to claim.
    """
    names = trusted.split(",")

    @lru_cache(maxsize=256)
    def reached_by(peer: str) -> Any:
        return ProxyHeadersMiddleware(app, [peer if name == "*" else name for name in names])

    async def forwarded(scope: Scope, receive: Receive, send: Send) -> None:
        peer = scope["client"][0] if "*" in names and scope["client"] else ""
        await reached_by(peer)(scope, receive, send)

    return forwarded if trusted else app
