"""What every request passes first: the origin check, the body limit, and safe headers."""

import re

from fastapi.responses import JSONResponse
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY_BYTES = 16 * 1024

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_NO_SNIFFING = (b"x-content-type-options", b"nosniff")
# A policy means nothing on these, and the room page loads enough of them for it to weigh.
_PARTS_OF_A_PAGE = re.compile(r"/static/[\w-]+\.(js|css|woff2)")
_SAFE_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    _NO_SNIFFING,
    # A room's code and a game's id are in the address, and are all that it takes to get in.
    (b"referrer-policy", b"same-origin"),
]


def is_own_origin(headers: Headers, public_url: str | None) -> bool:
    """Programs send no origin. The scheme is not compared, since a proxy may hide it."""
    origin = headers.get("origin")
    host = headers.get("host")
    return origin is None or origin in (public_url, f"http://{host}", f"https://{host}")


class Guards:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_url = public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        added = [_NO_SNIFFING] if _PARTS_OF_A_PAGE.fullmatch(scope["path"]) else _SAFE_HEADERS

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *added]
            await send(message)

        app = self._app
        writes = scope["method"] not in ("GET", "HEAD", "OPTIONS")
        if writes and not is_own_origin(Headers(scope=scope), self._public_url):
            app = JSONResponse({"detail": "This request came from another site."}, 403)
        elif (body := await _read_body(receive)) is None:
            detail = f"A request can be at most {MAX_BODY_BYTES // 1024} KB."
            app = JSONResponse({"detail": detail}, 413, {"Connection": "close"})
        else:
            receive = _replaying(body, receive)
        return await app(scope, receive, send_safely)


async def _read_body(receive: Receive) -> bytes | None:
    """None if it is too long, whatever length it claimed."""
    body = b""
    while True:
        message = await receive()
        body += bytes(message.get("body", b""))
        if len(body) > MAX_BODY_BYTES:
            return None
        if not message.get("more_body"):
            return body


def _replaying(body: bytes, receive: Receive) -> Receive:
    waiting = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay
