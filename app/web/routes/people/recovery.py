"""Making a recovery key, and coming back with it."""

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import BaseModel, Field

from app.people.recovery_key import read_key
from app.store.people import keys, ways_in
from app.store.people.keys import KeyProof
from app.web.context.addresses import site_url
from app.web.context.caller import Caller, MaybeCaller, changing
from app.web.context.services import App, Services
from app.web.routes.people.players import NewPlayer
from app.web.routes.people.signing_in import Choice, SignInPreview, preview, sign_in
from app.web.views.qr import qr_data_url
from app.words.phrase import say

router = APIRouter(tags=["players"])


class RecoveryKey(BaseModel):
    key: str
    url: str


class DraftKey(RecoveryKey):
    qr: str = Field(description="`url` as a QR code, in a data: URL.")


class TypedKey(BaseModel):
    key: str = Field(max_length=200, description="Case, spaces and dashes do not matter.")


class KeyUse(TypedKey, Choice):
    pass


class KeyOffer(BaseModel):
    due: bool


@router.post("/api/players/me/recovery", status_code=201)
async def replace_key(caller: Caller, request: Request, app: App) -> RecoveryKey:
    """A new key. Any earlier one stops working at once."""
    app.throttle.count_creation(request)
    async with changing(caller, request, app) as (connection, player):
        key = await keys.draft_key(connection, player.id)
        await keys.keep_key(connection, player.id, key)
    return RecoveryKey(key=key, url=_link_to(key, request, app))


@router.post("/api/players/me/recovery/draft", status_code=201)
async def draft_key(caller: Caller, request: Request, app: App) -> DraftKey:
    """A new key that works at once, but replaces no other until it is kept."""
    app.throttle.count_creation(request)
    async with changing(caller, request, app) as (connection, player):
        key = await keys.draft_key(connection, player.id)
    url = _link_to(key, request, app)
    return DraftKey(key=key, url=url, qr=qr_data_url(url))


@router.post("/api/players/me/recovery/keep", status_code=204)
async def keep_key(body: TypedKey, caller: Caller, request: Request, app: App) -> None:
    """The caller has saved this key, so every other key of theirs stops working."""
    async with changing(caller, request, app) as (connection, player):
        if not await keys.keep_key(connection, player.id, read_key(body.key) or ""):
            raise HTTPException(404, say("A newer key has replaced this one. Make another."))


@router.get("/api/players/me/recovery/offer")
async def offer_key(caller: Caller, app: App) -> KeyOffer:
    """Due to someone who has finished a game and has no way back in, until they have seen it."""
    async with app.database.begin() as connection:
        ways = await ways_in.ways_in(connection, caller.id, app.settings.passkey_host)
        due = not ways.outlasts_devices and await ways_in.is_owed_offer(connection, caller.id)
    return KeyOffer(due=due)


@router.post("/api/players/me/recovery/offer", status_code=204)
async def note_offer_seen(caller: Caller, app: App) -> None:
    """The caller has seen the offer, so it is never due again."""
    async with app.database.begin() as connection:
        await ways_in.note_offer_seen(connection, caller.id)


@router.post("/api/recovery/preview")
async def preview_key(
    body: TypedKey, caller: MaybeCaller, request: Request, app: App
) -> SignInPreview:
    """What signing in with a key would do."""
    if found := await preview(_allowed(body, request, app), caller, app):
        return found
    raise _wrong_key(request, app)


@router.post("/api/recovery")
async def use_key(
    body: KeyUse, caller: MaybeCaller, request: Request, response: Response, app: App
) -> NewPlayer:
    """Become the key's owner. The key goes on working."""
    if player := await sign_in(_allowed(body, request, app), body, caller, request, response, app):
        return player
    raise _wrong_key(request, app)


def _link_to(key: str, request: Request, app: Services) -> str:
    return f"{site_url(request, app)}/sign-in#{key}"


def _allowed(typed: TypedKey, request: Request, app: Services) -> KeyProof:
    key = read_key(typed.key)
    if key is None:
        raise _wrong_key(request, app)
    app.throttle.allow_key(request, key)
    return KeyProof(key)


def _wrong_key(request: Request, app: Services) -> HTTPException:
    app.throttle.count_wrong_key(request)
    return HTTPException(
        404, say("That key does not work. Check its 16 characters, and that it is your newest key.")
    )
