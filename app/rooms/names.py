"""What a room calls the people and bots in it. No two are called the same."""

from dataclasses import dataclass

from app.people.namesakes import told_apart
from app.rooms.parts import Parts
from app.words.bot_names import bot_called
from app.words.phrase import say


@dataclass(frozen=True, slots=True)
class Names:
    people: dict[str, str]  # by id: those seated, present or in the tally
    bots: dict[str, str]  # by the bot's own name


def names_in(room: Parts) -> Names:
    """Seats come first and in their order, as on a scoresheet, so that the two agree."""
    wins = room.tally.wins
    seated = [sitter.id for sitter in room.seating.sitters()]
    seated.sort(key=room.roster.joined.__contains__)  # a linked device's spare seat is numbered
    people = list(dict.fromkeys([*seated, *room.audience.players, *wins.people]))
    at_table = (seat.bot_name for seat in room.seating.seats if seat.bot_name)
    bots = list(dict.fromkeys([*at_table, *wins.bots]))
    shown = told_apart([*(plain_name(room, player) for player in people), *map(bot_called, bots)])
    return Names(
        dict(zip(people, shown, strict=False)), dict(zip(bots, shown[len(people) :], strict=True))
    )


def plain_name(room: Parts, player: str) -> str:
    """Someone may have been removed for their name, so it does not stay on show."""
    roster = room.roster
    player = roster.joined.get(player, player)
    own = say("Removed player") if player in roster.removed else roster.names[player]
    return roster.shown_as.get(player, own)
