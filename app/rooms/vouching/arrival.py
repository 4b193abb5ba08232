"""Who someone says they are as they come in, or at the door of a locked room."""

from dataclasses import dataclass

from app.people.namesakes import same_name
from app.people.person import Player
from app.rooms.denied import Denied
from app.rooms.formats.format import Topic
from app.rooms.parts import Parts
from app.rooms.vouching import members, moving
from app.rooms.vouching.asking import check_asking, gift_of
from app.words.phrase import say

MOST_AT_THE_DOOR = 5


@dataclass(frozen=True, slots=True)
class Introduction:
    """As in `Auth`."""

    ask_first: bool = False
    claim: str | None = None
    knock_as: str | None = None


def is_possible(room: Parts) -> bool:
    return room.format.check_topic(Topic.CLAIMS) is None


def come_in(room: Parts, player: Player, said: Introduction, first_time: bool) -> None:
    """Before they are offered a seat."""
    if not is_possible(room):
        return
    room.claims.leave_door(player.id)
    moving.bring_seat_along(room, player.id)
    if first_time and not room.holds.involves(player.id):
        if said.claim and not check_asking(room, player.id, said.claim):
            room.claims.wonder(player.id, said.claim)
            room.claims.ask(player.id, said.claim)
        elif said.ask_first and (namesake := _absent_namesake(room, player, said)):
            room.claims.wonder(player.id, namesake)
    moving.keep_waiting(room, player.id)


def knock(room: Parts, player: Player, name: str) -> Denied:
    """The answer is the same whether or not anyone here has that name, or is in the room."""
    claims = room.claims
    if player.id in claims.at_door and player.id in claims.refused:
        return Denied("refused", say("The answer was no."))
    member = _member_called(room, player.id, name)
    if member and (player.id in claims.at_door or len(claims.at_door) < MOST_AT_THE_DOOR):
        room.roster.wait_outside(player, room.clock.now())
        if claims.asked.get(player.id) != member:
            claims.ask_at_door(player.id, member)
            room.audience.redraw_if_changed()
    elif player.id in claims.asked:
        claims.drop(player.id)
        room.audience.redraw_if_changed()
    return Denied("waiting", say("Waiting for someone in the room to let you in."))


def _absent_namesake(room: Parts, player: Player, said: Introduction) -> str | None:
    is_known = room.members.book.member_of(player.id) or player.id == room.roster.owner
    if is_known or room.seating.place_of(player.id) is not None:
        return None
    found = members.called(room, said.knock_as or player.name, but=player.id)
    return found[0].id if found and not members.is_here(room, found[0]) else None


def _member_called(room: Parts, knocker: str, name: str) -> str | None:
    """Someone who has only ever watched had a way in too."""
    roster, book = room.roster, room.members.book
    watchers = (
        each
        for each in reversed(roster.admitted)
        if not book.member_of(each) and same_name(roster.names[each], name)
    )
    found = (*(each.id for each in members.called(room, name, but=knocker)), *watchers)
    allowed = (each for each in found if not check_asking(room, knocker, each))
    return next((each for each in allowed if gift_of(room, knocker, each) != "seat"), None)
