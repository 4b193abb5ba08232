"""The snapshot of a room whose players have their seats before they arrive."""

from collections.abc import Sequence

from app.games.about import About
from app.games.game import HouseRules
from app.games.ladder import Opponent
from app.rooms.snapshot import Seat, Sitter, Snapshot
from app.words.bot_names import BOT_NAMES


def seated(
    about: About,
    house: HouseRules,
    host: str | None,
    players: Sequence[str],
    bots: Sequence[Opponent],
) -> Snapshot:
    """The players have the first seats, and the bots the next."""
    decks = iter(about.decks)
    seats = [Seat(next(decks), [Sitter(player)]) for player in players]
    seats += [
        Seat(next(decks), bot=bot.level, bot_name=name, handicap=dict(bot.handicap))
        for bot, name in zip(bots, BOT_NAMES, strict=False)
    ]
    return Snapshot(about.name, house, host, seats=tuple(seats))
