"""The operator's passphrase, without which nobody starts a room or a scorepad.

A program sends it in a header. A browser says it once, and keeps its hash in a cookie.
"""

import hashlib
import hmac
import unicodedata
from urllib.parse import unquote_to_bytes

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from pydantic import BaseModel, Field, SecretStr

from app.web.context.caller import Caller
from app.web.context.services import App, Services
from app.web.http.cookies import set_cookie
from app.web.http.throttle import Throttle
from app.words.phrase import say

router = APIRouter(tags=["rooms"])

COOKIE = "blitz_passphrase"
HEADER = "Blitz-Passphrase"


class Passphrase(BaseModel):
    passphrase: str = Field(max_length=1000)


@router.post("/api/passphrase", status_code=204)
async def give_passphrase(body: Passphrase, request: Request, response: Response, app: App) -> None:
    """Checks the passphrase, and sets a cookie that stands in for it."""
    if passphrase := app.settings.passphrase:
        given = _hashed(body.passphrase)
        _check(given, passphrase, request, app.throttle)
        set_cookie(request, response, app.settings, COOKIE, given)


def require_passphrase(request: Request, app: Services) -> None:
    if app.settings.passphrase is None:
        return
    given = request.cookies.get(COOKIE)
    if header := request.headers.get(HEADER):
        given = _hashed(unquote_to_bytes(header.encode("latin-1")).decode(errors="replace"))
    if not given:
        raise HTTPException(403, say("Starting a game on this site needs its passphrase."))
    _check(given, app.settings.passphrase, request, app.throttle)


async def _required(_player: Caller, request: Request, app: App) -> None:
    """Someone with no name is told that first."""
    require_passphrase(request, app)


NeedsPassphrase = Depends(_required)


def _check(given: str, passphrase: SecretStr, request: Request, throttle: Throttle) -> None:
    # A cookie is a guess too, since anyone can work out the hash of one.
    throttle.allow_passphrase(request)
    wanted = _hashed(passphrase.get_secret_value())
    if not hmac.compare_digest(given.encode(), wanted.encode()):
        throttle.count_wrong_passphrase(request)
        raise HTTPException(403, say("That is not the passphrase."))


def _hashed(typed: str) -> str:
    """Of its letters, digits and symbols: a phone changes case, spaces and quotes by itself."""
    folded = unicodedata.normalize("NFKD", typed).casefold()
    kept = "".join(char for char in folded if unicodedata.category(char)[0] in "LNS")
    return hashlib.sha256(f"blitz-table:{kept}".encode()).hexdigest()
