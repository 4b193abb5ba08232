"""Who is asking: a browser by its cookie, a program by its bearer token."""

from typing import Annotated

from fastapi import Depends, HTTPException, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from app.people.person import Player
from app.settings import Settings
from app.store.people.players import hash_token
from app.web.context.services import App
from app.web.http.cookies import LONGEST_AGE_S, own_cookie
from app.web.http.sub_path import site_path
from app.words.phrase import say

COOKIE = "blitz_token"

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def cookie_token(request: HTTPConnection) -> str | None:
    return own_cookie(request, COOKIE)


async def _maybe_caller(request: Request, app: App, bearer: _Bearer) -> Player | None:
    token = bearer.credentials if bearer else cookie_token(request)
    return await app.node.identify(hash_token(token)) if token else None


MaybeCaller = Annotated[Player | None, Depends(_maybe_caller)]


async def _caller(player: MaybeCaller) -> Player:
    if player is None:
        raise HTTPException(401, say("Choose a name first."), {"WWW-Authenticate": "Bearer"})
    return player


Caller = Annotated[Player, Depends(_caller)]


def remember(request: Request, response: Response, settings: Settings, token: str) -> None:
    set_cookie(request, response, settings, COOKIE, token)


def renew(request: Request, response: Response, settings: Settings) -> None:
    """Or the cookie would run out on a regular."""
    if token := cookie_token(request):
        remember(request, response, settings, token)


def set_cookie(
    request: Request,
    response: Response,
    settings: Settings,
    name: str,
    value: str,
    *,
    for_scripts: bool = False,
) -> None:
    """A lasting one. It cannot be `Secure` over a home network's plain http."""
    url = request.url
    secure = url.scheme == "https" or settings.public_origin == f"https://{url.netloc}"
    path = site_path(request, "/")
    response.set_cookie(
        name,
        value,
        LONGEST_AGE_S,
        path=path,
        httponly=not for_scripts,
        samesite="lax",
        secure=secure,
    )


def forget(request: Request, response: Response) -> None:
    response.delete_cookie(COOKIE, path=site_path(request, "/"))
