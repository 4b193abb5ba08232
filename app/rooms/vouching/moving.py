"""A member has one seat, and an owner one room, whichever of their devices they are on."""

from app.rooms.owners.phases import InRound
from app.rooms.parts import Parts
from app.rooms.vouching.asking import must_wait
from app.rooms.vouching.members import has_seat_in_game, seat_elsewhere


def move_seat(room: Parts, sitter: str, heir: str, trusted: bool) -> None:
    """A stand-in's role goes with it. Unless `trusted`, its secret cards must be hidden next."""
    game = room.match.phase.game
    room.claims.note_move(sitter, heir, trusted)
    room.seating.hand_over(sitter, heir)
    if room.holds.are_one(sitter, heir):
        room.claims.keep_waiting(sitter)
    room.holds.note_seat_taken(heir, game.id if game else None)
    if room.roster.host == sitter:
        pass_role(room, heir)


def pass_role(room: Parts, heir: str) -> None:
    """The host's, until the owner is back."""
    if host := room.roster.host:
        room.holds.note_role_passed(host, heir)
    room.roster.make_host(heir)


def may_take_from(room: Parts, player: str, sitter: str) -> bool:
    outranked = room.holds.rank_of(player) > room.holds.rank_of(sitter)
    return not outranked or sitter not in room.audience.players


def take_from(room: Parts, player: str, sitter: str) -> None:
    move_seat(room, sitter, player, room.holds.rank_of(player) == room.holds.rank_of(sitter))


def play_on_this_device(room: Parts, player: str) -> None:
    """Their others are given no seat of their own."""
    if player in room.claims.waiting:
        _stop_waiting(room, player)
    for device in room.holds.devices_of(player):
        if device != player and device in room.audience.players:
            keep_waiting(room, device)


def bring_seat_along(room: Parts, player: str) -> None:
    """As they arrive. It stays with a device that is here, and where it is during a round."""
    sitter = seat_elsewhere(room, player)
    if sitter and sitter not in room.audience.players and not isinstance(room.match.phase, InRound):
        take_from(room, player, sitter)


def keep_waiting(room: Parts, player: str) -> None:
    """As a watcher, for as long as they must."""
    chose_to_watch = player in room.seating.standing
    if not chose_to_watch and not has_seat_in_game(room, player) and must_wait(room, player):
        room.seating.stand(player)
        room.claims.keep_waiting(player)


def seat_those_who_waited(room: Parts) -> None:
    for player in (each for each in sorted(room.claims.waiting) if not must_wait(room, each)):
        _stop_waiting(room, player)


def owners_best_device(room: Parts) -> str | None:
    """Of those that are here. Among equals, the one that has the room keeps it."""
    owner, holds = room.roster.owner, room.holds
    if owner is None or not holds.involves(owner):
        return None
    here = (each for each in holds.devices_of(owner) if each in room.audience.players)
    return min(here, key=lambda each: (holds.rank_of(each), each != owner), default=None)


def let_go(room: Parts, erased: str) -> None:
    """Only their hold ends. A room that they owned stays their member's."""
    others = (each for each in room.holds.devices_of(erased) if each != erased)
    heir = next((e for e in others if e in room.roster.names and not room.roster.is_gone(e)), None)
    if heir and room.roster.owner == erased:
        room.roster.leave_room_to(heir)
    room.holds.end(erased)


def _stop_waiting(room: Parts, player: str) -> None:
    room.claims.stop_waiting(player)
    room.seating.forget(player)
    if player in room.audience.players:
        room.seating.offer_seat(player)
    room.audience.redraw_if_changed()
