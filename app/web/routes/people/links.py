"""Taking a player to another device with a link that works once."""

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import BaseModel, Field

from app.store.people import links
from app.store.people.links import LinkProof
from app.web.context.addresses import Reach, reach, site_url
from app.web.context.caller import Caller, MaybeCaller, changing
from app.web.context.services import App
from app.web.routes.people.players import NewPlayer
from app.web.routes.people.signing_in import Choice, SignInPreview, preview, sign_in
from app.web.views.qr import qr_data_url
from app.words.phrase import say

router = APIRouter(tags=["players"])

_RUN_OUT = say("This link has been used or has run out. Make a new one on your other device.")


class DeviceLink(BaseModel):
    url: str
    reach: Reach = Field(description="Who can open `url`.")
    qr: str = Field(description="`url` as a QR code, in a data: URL.")
    expires_in_s: int


class Secret(BaseModel):
    secret: str = Field(max_length=200, description="What follows the link's #.")


class LinkUse(Secret, Choice):
    join: bool = Field(True, description="Make the caller and the owner one person, for good.")


@router.post("/api/players/me/links", status_code=201)
async def create_link(caller: Caller, request: Request, app: App) -> DeviceLink:
    """A link that makes one other device this player's."""
    app.throttle.count_creation(request)
    async with changing(caller, request, app) as (connection, player):
        secret = await links.create_link(connection, player.id)
    url = f"{site_url(request, app)}/link#{secret}"
    life = int(links.LINK_LIFE.total_seconds())
    return DeviceLink(url=url, reach=reach(url), qr=qr_data_url(url), expires_in_s=life)


@router.post("/api/links/preview")
async def preview_link(body: Secret, caller: MaybeCaller, app: App) -> SignInPreview:
    """What using a link would do. The link stays good."""
    if found := await preview(LinkProof(body.secret), caller, app):
        return found
    raise HTTPException(404, _RUN_OUT)


@router.post("/api/links/use")
async def use_link(
    body: LinkUse, caller: MaybeCaller, request: Request, response: Response, app: App
) -> NewPlayer:
    """Become the link's owner. A caller who is a player is joined to them, unless `join` is off."""
    if player := await sign_in(LinkProof(body.secret), body, caller, request, response, app):
        return player
    raise HTTPException(404, _RUN_OUT)
