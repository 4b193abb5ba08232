"""Every page renews the player's cookie, or it would run out on a regular."""

import re

from fastapi import Request, Response
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.settings import Settings
from app.web.http.cookies import TOKEN_COOKIE, own_cookie, set_cookie
from app.web.http.sub_path import route_path

_TOKEN = re.compile(r"[\w-]{1,100}", re.ASCII)


class Renewal:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_renewing(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._renew(Request(scope), MutableHeaders(scope=message))
            await send(message)

        await self._app(scope, receive, send_renewing)

    def _renew(self, request: Request, answer: MutableHeaders) -> None:
        if not answer.get("content-type", "").startswith("text/html"):
            return
        # The service worker fetches these in its own time, and might undo a sign-in.
        if route_path(request) == "/scorepad" and "language" in request.query_params:
            return
        token = own_cookie(request, TOKEN_COOKIE)
        if token and _TOKEN.fullmatch(token):
            set_cookie(request, renewed := Response(), self._settings, TOKEN_COOKIE, token)
            answer.append("set-cookie", renewed.headers["set-cookie"])
