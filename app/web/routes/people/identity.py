"""Taking a player to another device, and erasing one.

A link's secret follows the #, so it reaches no log, and a chat app's preview never sends it.
"""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import BaseModel, Field

from app.people.person import ERASED_NAME, Player
from app.store import identity
from app.store.games import history
from app.store.people import players
from app.web.context.addresses import Reach, reach, site_url
from app.web.context.caller import Caller, MaybeCaller, forget, remember
from app.web.context.lookup import drop_passes
from app.web.context.services import App
from app.web.http.worker import off_loop
from app.web.routes.people.players import NewPlayer
from app.web.views.qr import qr_code
from app.web.views.render import render
from app.words.phrase import say

router = APIRouter(tags=["players"])


class DeviceLink(BaseModel):
    url: str
    reach: Reach = Field(description="Who can open `url`.")
    qr: str = Field(description="`url` as a QR code, in a data: URL.")
    expires_in_s: int


class Secret(BaseModel):
    secret: Annotated[str, Field(max_length=200, description="What follows the link's #.")]


class History(BaseModel):
    id: str
    name: str
    games: int


class LinkPreview(BaseModel):
    owner: History
    caller: History | None = Field(description="Whose games using the link would bring along.")


@router.post("/api/players/me/links", status_code=201)
async def create_link(player: Caller, request: Request, app: App) -> DeviceLink:
    """A link that makes one other device this player's."""
    app.throttle.count_creation(request)
    async with app.database.begin() as connection:
        secret = await identity.create_link(connection, player.id)
    url = f"{site_url(request, app)}/link#{secret}"
    qr = qr_code(url).svg_data_uri(light="#fff", omitsize=True)
    life = int(identity.LINK_LIFE.total_seconds())
    return DeviceLink(url=url, reach=reach(url), qr=qr, expires_in_s=life)


@router.post("/api/links/preview")
async def preview_link(body: Secret, caller: MaybeCaller, app: App) -> LinkPreview:
    """What using a link would do. The link stays good."""
    async with app.database.begin() as connection:

        async def history_of(player: Player) -> History:
            games = await history.count_games(connection, player.id)
            return History(id=player.id, name=player.name, games=games)

        owner = _or_refuse(await identity.find_link(connection, body.secret))
        return LinkPreview(
            owner=await history_of(owner), caller=await history_of(caller) if caller else None
        )


@router.post("/api/links/use")
async def use_link(
    body: Secret, caller: MaybeCaller, request: Request, response: Response, app: App
) -> NewPlayer:
    """Become the link's owner. If the caller is already a player, the two histories are joined."""
    async with app.database.begin() as connection:
        owner = _or_refuse(await identity.use_link(connection, body.secret))
        changed = await identity.join_players(connection, caller.id, owner) if caller else {}
        owner_id = await players.current_id(connection, owner.id)
        token = await players.issue_token(connection, owner_id)
    app.node.hear_of(changed)
    remember(request, response, app.settings, token)
    return NewPlayer(id=owner_id, name=owner.name, token=token)


@router.delete("/api/players/me", status_code=204)
async def erase_me(player: Caller, request: Request, response: Response, app: App) -> None:
    """The name leaves every sheet, every device is forgotten, and all scores stay."""
    async with app.database.begin() as connection:
        changed = await identity.erase_player(connection, player.id)
    app.node.hear_of(changed)
    forget(request, response)
    drop_passes(request, response)


@router.get("/me", include_in_schema=False)
async def me_page(request: Request, caller: MaybeCaller) -> Response:
    return await off_loop(
        lambda: render(request, "sheets/me.html", caller=caller, erased_name=ERASED_NAME)
    )


@router.get("/link", include_in_schema=False)
async def link_page(request: Request) -> Response:
    return await off_loop(lambda: render(request, "sheets/link.html"))


def _or_refuse(owner: Player | None) -> Player:
    if owner is None:
        detail = say("This link has been used or has run out. Make a new one on your other device.")
        raise HTTPException(404, detail)
    return owner
