"""A game's places and awards, for anyone who has its id."""

from fastapi import APIRouter, Request, Response

from app.games.about import Json
from app.store.games.rounds import load_results
from app.web.context.services import App
from app.web.http.answers import json_answer
from app.web.http.worker import SheetTurn
from app.web.views.outcome import Outcome, outcome_of
from app.web.views.scoresheet import Scoresheet, find_game, read_sheet

router = APIRouter(tags=["games"])


@router.get("/api/games/{game_id}/outcome", response_model=Outcome)
async def read_outcome(game_id: str, request: Request, app: App, run: SheetTurn) -> Response:
    sheet, results = await _read_game(app, game_id)
    return await run(lambda: json_answer(request, outcome_of(sheet, results)))


async def _read_game(app: App, game_id: str) -> tuple[Scoresheet, list[Json]]:
    async with app.database.begin() as connection:
        sheet = await read_sheet(connection, await find_game(connection, game_id))
        return sheet, await load_results(connection, game_id) if sheet.finished else []
