"""Every game there is, by name. The first is the default."""

from typing import Any

from app.games.blitz.game import Blitz
from app.games.duel.game import DuelPoker
from app.games.game import Game

GAMES: dict[str, Game[Any]] = {
    "blitz": Blitz(),
    "duel": DuelPoker(),
}
