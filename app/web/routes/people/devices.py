"""Listing a player's devices, and signing one out."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Path, Request, Response
from pydantic import BaseModel

from app.store.people import devices, links
from app.store.people.devices import Device
from app.web.context.caller import Caller, changing, forget, token_hash_of
from app.web.context.lookup import drop_passes
from app.web.context.services import App
from app.words.phrase import say

router = APIRouter(prefix="/api/players/me/devices", tags=["players"])


class Devices(BaseModel):
    devices: list[Device]


@router.get("")
async def list_devices(player: Caller, request: Request, app: App) -> Devices:
    """The caller's own is first. `seen_at` can be ten minutes behind."""
    async with app.database.begin() as connection:
        found = await devices.devices_of(connection, player.id, token_hash_of(request))
    return Devices(devices=found)


@router.delete("/{id}", status_code=204)
async def sign_out(
    device: Annotated[str, Path(alias="id")],
    caller: Caller,
    request: Request,
    response: Response,
    app: App,
) -> None:
    """Its token stops working, and its sockets are closed."""
    async with changing(caller, request, app) as (connection, player):
        gone = await devices.sign_out(connection, player.id, device) if device.isalnum() else []
        if not gone:
            raise HTTPException(404, say("That device is not signed in as you."))
        await links.cancel_links(connection, player.id)  # it may have made one
    app.node.sign_out(gone)
    if token_hash_of(request) in gone:
        forget(request, response)
        drop_passes(request, response)
