"""Adding and removing a passkey, and coming back with one."""

import re
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Path, Request, Response
from pydantic import BaseModel, Field

from app.store.people import passkeys
from app.store.people.passkeys import PasskeyProof
from app.store.people.ways_in import ways_in
from app.web.context.caller import Caller, MaybeCaller, changing, device_kind
from app.web.context.services import App, Services
from app.web.http.worker import off_loop
from app.web.routes.people import ceremonies
from app.web.routes.people.ceremonies import NOT_ACCEPTED, Json, Site
from app.web.routes.people.players import NewPlayer
from app.web.routes.people.signing_in import Choice, SignInPreview, preview, sign_in
from app.words.phrase import say

router = APIRouter(tags=["players"])

MOST_PASSKEYS = 20

_ID = re.compile(r"[\w-]+", re.ASCII)
_UNKNOWN = say("This site does not know that passkey. It may have been removed.")


class PasskeyOptions(BaseModel):
    options: Json = Field(description="For the browser, in WebAuthn's JSON form.")


class PasskeyAnswer(BaseModel):
    credential: Json = Field(description="From the browser, in WebAuthn's JSON form.")


class PasskeyUse(PasskeyAnswer, Choice):
    pass


async def _site(app: App) -> Site:
    host, origin = app.settings.passkey_host, app.settings.public_origin
    if not (host and origin):
        raise HTTPException(404, say("This site has no passkeys. Use a recovery key."))
    return Site(host, origin)


ThisSite = Annotated[Site, Depends(_site)]


@router.post("/api/players/me/passkeys/options")
async def begin_adding(
    player: Caller, site: ThisSite, request: Request, app: App
) -> PasskeyOptions:
    app.throttle.count_creation(request)
    async with app.database.begin() as connection:
        has = [each.id for each in (await ways_in(connection, player.id, site.host)).passkeys]
        _check_space(len(has))
        challenge = await passkeys.create_challenge(connection)
    options = await off_loop(lambda: ceremonies.creation_options(site, challenge, player, has))
    return PasskeyOptions(options=options)


@router.post("/api/players/me/passkeys", status_code=204)
async def add_passkey(
    body: PasskeyAnswer, caller: Caller, site: ThisSite, request: Request, app: App
) -> None:
    made, challenge = await off_loop(lambda: ceremonies.verify_creation(site, body.credential))
    kind = device_kind(request)
    async with changing(caller, request, app) as (connection, player):
        has = (await ways_in(connection, player.id, site.host)).passkeys
        if any(each.id == made.id for each in has):  # sent twice
            return
        _check_space(len(has))
        is_fresh = await passkeys.use_challenge(connection, challenge)
        if not (
            is_fresh and await passkeys.add_passkey(connection, player.id, site.host, made, kind)
        ):
            raise HTTPException(422, NOT_ACCEPTED)


@router.delete("/api/players/me/passkeys/{id}", status_code=204)
async def remove_passkey(
    id_: Annotated[str, Path(alias="id")], caller: Caller, request: Request, app: App
) -> None:
    async with changing(caller, request, app) as (connection, player):
        if not (_ID.fullmatch(id_) and await passkeys.remove_passkey(connection, player.id, id_)):
            raise HTTPException(404, _UNKNOWN)


@router.post("/api/passkeys/options")
async def begin_signing_in(site: ThisSite, request: Request, app: App) -> PasskeyOptions:
    app.throttle.count_creation(request)
    async with app.database.begin() as connection:
        challenge = await passkeys.create_challenge(connection)
    options = await off_loop(lambda: ceremonies.request_options(site, challenge))
    return PasskeyOptions(options=options)


@router.post("/api/passkeys/preview")
async def preview_passkey(
    body: PasskeyAnswer, caller: MaybeCaller, site: ThisSite, app: App
) -> SignInPreview:
    """What signing in would do. The same answer can then be used."""
    if found := await preview(await _verified(body, site, app), caller, app):
        return found
    raise HTTPException(422, NOT_ACCEPTED)


@router.post("/api/passkeys/use")
async def use_passkey(
    body: PasskeyUse,
    caller: MaybeCaller,
    site: ThisSite,
    request: Request,
    response: Response,
    app: App,
) -> NewPlayer:
    """Become the passkey's owner. An answer works once."""
    proof = await _verified(body, site, app)
    if player := await sign_in(proof, body, caller, request, response, app):
        return player
    raise HTTPException(422, NOT_ACCEPTED)


async def _verified(answer: PasskeyAnswer, site: Site, app: Services) -> PasskeyProof:
    id_ = answer.credential.get("id")
    if not (isinstance(id_, str) and _ID.fullmatch(id_)):
        raise HTTPException(422, NOT_ACCEPTED)
    async with app.database.begin() as connection:
        known = await passkeys.find_credential(connection, id_)
    if known is None:
        raise HTTPException(404, _UNKNOWN)
    return await off_loop(lambda: ceremonies.verify_signature(site, answer.credential, known))


def _check_space(has: int) -> None:
    if has >= MOST_PASSKEYS:
        raise HTTPException(409, say("You have as many passkeys as you can. Remove one first."))
