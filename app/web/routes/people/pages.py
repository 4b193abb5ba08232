"""A player's own page, and the page that signs a browser in."""

from fastapi import APIRouter, Request, Response

from app.people.person import ERASED_NAME
from app.store.people.devices import devices_of
from app.store.people.ways_in import ways_in
from app.web.context.caller import MaybeCaller, token_hash_of
from app.web.context.services import App, Services
from app.web.http.worker import off_loop
from app.web.views.render import render

router = APIRouter(include_in_schema=False)


@router.get("/me")
async def me_page(request: Request, caller: MaybeCaller, app: App) -> Response:
    ways, devices = None, []
    if caller:
        async with app.database.begin() as connection:
            ways = await ways_in(connection, caller.id, app.settings.passkey_host)
            devices = await devices_of(connection, caller.id, token_hash_of(request))
    return await off_loop(
        lambda: render(
            request,
            "people/me.html",
            caller=caller,
            ways=ways,
            devices=devices,
            passkey_origin=_passkey_origin(app),
            erased_name=ERASED_NAME,
        )
    )


@router.get("/sign-in")
@router.get("/link")
async def sign_in_page(request: Request, app: App) -> Response:
    """A recovery key's link leads to the first address, and a one-time link to the second."""
    return await off_loop(
        lambda: render(request, "people/sign_in.html", passkey_origin=_passkey_origin(app))
    )


def _passkey_origin(app: Services) -> str | None:
    return app.settings.passkey_host and app.settings.public_origin
