"""Becoming a player, which takes only a name, and ceasing to be one."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import AfterValidator, BaseModel, Field

from app.people.person import Player
from app.people.typed_text import clean_name
from app.store import identity
from app.store.people import devices, players
from app.web.context.caller import (
    Caller,
    MaybeCaller,
    changing,
    cookie_token,
    device_kind,
    forget,
    remember,
)
from app.web.context.lookup import drop_passes
from app.web.context.services import App

router = APIRouter(prefix="/api/players", tags=["players"])


class Named(BaseModel):
    name: Annotated[str, AfterValidator(clean_name)]


class Introduction(Named):
    rename: bool = Field(True, description="Whether a caller who has a name takes this one.")
    attempt: str | None = Field(
        None,
        min_length=32,
        max_length=200,
        description="A random secret. Requests that share one within a minute make one player.",
    )


class NewPlayer(BaseModel):
    id: str
    name: str
    token: str


@router.post("", status_code=201)
async def create_player(body: Named, request: Request, response: Response, app: App) -> NewPlayer:
    app.throttle.count_creation(request)
    async with app.database.begin() as connection:
        player = await players.create_player(connection, body.name)
        token = await devices.issue_token(connection, player.id, device_kind(request))
    remember(request, response, app.settings, token)
    return NewPlayer(id=player.id, name=player.name, token=token)


@router.put("/me")
async def introduce_me(
    body: Introduction, caller: MaybeCaller, request: Request, response: Response, app: App
) -> Player:
    """For a page, which cannot know if another tab has chosen a name since it was opened.

    A caller who is a player stays that player. Anyone else becomes one, and is sent the cookie.
    """
    if caller and body.rename and body.name != caller.name:
        return await rename_me(body, caller, request, app)
    if caller:
        return Player(caller.id, caller.name)
    app.throttle.count_creation(request)
    async with app.database.begin() as connection:
        attempt = body.attempt or secrets.token_urlsafe()
        player = await players.create_player_once(connection, body.name, attempt)
        token = await devices.issue_token(connection, player.id, device_kind(request))
    remember(request, response, app.settings, token)
    return player


@router.get("/me")
async def read_me(player: Caller, request: Request, response: Response, app: App) -> Player:
    if token := cookie_token(request):  # as every page does
        remember(request, response, app.settings, token)
    return Player(player.id, player.name)


@router.patch("/me")
async def rename_me(body: Named, caller: Caller, request: Request, app: App) -> Player:
    async with changing(caller, request, app) as (connection, player):
        changed = await players.rename_player(connection, player.id, body.name)
    app.node.hear_of(changed)
    return Player(player.id, body.name)


@router.delete("/me", status_code=204)
async def erase_me(caller: Caller, request: Request, response: Response, app: App) -> None:
    """The name leaves every sheet, every way in is forgotten, and all scores stay."""
    async with changing(caller, request, app) as (connection, player):
        changed = await identity.erase_player(connection, player.id)
    app.node.hear_of(changed)
    forget(request, response)
    drop_passes(request, response)
