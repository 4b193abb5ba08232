"""A room's league table, for anyone who has its code: as a page, as JSON and as CSV."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from app.games.blitz.about import ABOUT as PAD_GAME
from app.games.catalog import GAMES
from app.web.context.services import App, Services
from app.web.http.answers import json_answer
from app.web.http.worker import SheetTurn, Worker
from app.web.routes.rooms import RoomInfo, find_room
from app.web.views import standings as view
from app.web.views import wording
from app.web.views.render import render
from app.web.views.spreadsheet import league_as_csv
from app.web.views.standings import Standings

router = APIRouter(tags=["history"])

SeasonNumber = Annotated[
    int | None, Query(ge=1, description="From 1. By default, the present one.")
]


@router.get("/api/rooms/{code}/standings", response_model=Standings)
async def read_standings(
    code: str, request: Request, app: App, run: SheetTurn, season: SeasonNumber = None
) -> Response:
    room = await find_room(code, request, app)
    return json_answer(request, await _standings(app, run, room, season))


@router.get(
    "/api/rooms/{code}/standings.csv",
    response_class=Response,
    responses={200: {"content": {"text/csv": {"schema": {"type": "string"}}}}},
)
async def export_standings(
    code: str, request: Request, app: App, run: SheetTurn, season: SeasonNumber = None
) -> Response:
    standings = await _standings(app, run, await find_room(code, request, app), season)
    name = f"standings-season-{standings.season}.csv"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(league_as_csv(standings.table), headers=headers, media_type="text/csv")


@router.get("/r/{code}/standings", include_in_schema=False)
async def standings_page(
    code: str, request: Request, app: App, run: SheetTurn, season: SeasonNumber = None
) -> Response:
    room = await find_room(code, request, app)
    standings = await _standings(app, run, room, season)
    return await run(
        lambda: render(
            request,
            "sheets/standings.html",
            room=room,
            about=GAMES[room.game].about,
            standings=standings,
            names={row.id: row.name for row in standings.table},
            takes_pads=room.game == PAD_GAME.name,
            words=wording,
        )
    )


async def _standings(app: Services, run: Worker, room: RoomInfo, season: int | None) -> Standings:
    return await view.read_standings(app.database, run, room.code, room.game, season)
