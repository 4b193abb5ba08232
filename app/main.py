"""The web application, put together."""

from importlib.metadata import version
from typing import NoReturn

from fastapi import Depends, FastAPI
from fastapi.routing import iter_route_contexts
from starlette.types import ASGIApp

from app.web import (
    assets,
    daily,
    games,
    health,
    history,
    identity,
    ladder,
    outcomes,
    pages,
    passphrase,
    players,
    preferences,
    privacy,
    progress,
    rooms,
    scorepad,
    standings,
)
from app.web.errors import handle_errors
from app.web.guards import MAX_BODY_BYTES, Guards, read_body_first
from app.web.pasted_links import PastedLinks
from app.web.proxies import behind_proxies
from app.web.services import Services
from app.web.sockets import Sockets
from app.web.sub_path import SubPath

ROUTERS = [
    assets.router,
    health.router,
    pages.router,
    privacy.router,
    players.router,
    preferences.router,
    passphrase.router,
    rooms.router,
    daily.router,
    games.router,
    outcomes.router,
    history.router,
    progress.router,
    ladder.router,
    standings.router,
    identity.router,
    scorepad.router,
]


def create_api() -> FastAPI:
    # FastAPI's own documentation pages would load scripts from another host.
    app = FastAPI(
        title="Blitz Table",
        version=version("blitz-table"),
        docs_url=None,
        redoc_url=None,
        max_body_size=MAX_BODY_BYTES,
        dependencies=[Depends(read_body_first)],
    )
    for router in ROUTERS:
        app.include_router(router)
    handle_errors(app)
    return app


def create_app(services: Services) -> ASGIApp:
    app = create_api()
    app.state.services = services
    settings = services.settings
    guarded = Sockets(Guards(PastedLinks(app), settings.public_origin), services)
    site = behind_proxies(guarded, settings.trusted_proxies)
    if not settings.sub_path:
        return site
    paths = [route.path for route in iter_route_contexts(app.routes) if route.path]
    return SubPath(site, settings.sub_path, [*paths, settings.socket_path])


def __getattr__(name: str) -> NoReturn:
    """`uvicorn app.main:app` is many people's, and many platforms', first guess."""
    if name == "app":
        raise SystemExit("blitz-table: Start it with `blitz-table serve`, not with uvicorn.")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
