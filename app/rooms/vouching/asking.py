"""Asking to be a member: whether one may, who answers, and what a yes would give."""

from functools import partial

from app.protocol.codes import Gift
from app.rooms.denied import Denied
from app.rooms.parts import Parts
from app.rooms.vouching.members import can_be_claimed, has_seat_in_game, seat_elsewhere, seated_as
from app.words.phrase import say


def open_claims(room: Parts) -> dict[str, str]:
    """Those whose member is still there, by claimant."""
    return {who: whose for who, whose in room.claims.asked.items() if can_be_claimed(room, whose)}


def check_asking(room: Parts, claimant: str, player: str) -> Denied | None:
    in_game = has_seat_in_game(room, claimant)
    if in_game and (player in room.audience.players or gift_of(room, claimant, player) == "seat"):
        return Denied("seated", say("You already have a seat in this game."))
    if player == claimant or not can_be_claimed(room, player):
        return Denied("no_such_player", say("That player is not in this room."))
    if seated_as(room, player) in (None, claimant) and gift_of(room, claimant, player) == "seat":
        return Denied("no_such_player", say("That player has no seat here."))
    return None


def gift_of(room: Parts, claimant: str, player: str) -> Gift:
    """On another's word. Nobody is two members, and an owner is not put under anyone."""
    holds, owner = room.holds, room.roster.owner
    if claimant == owner or holds.involves(claimant):
        return "seat"
    if not holds.has_space(holds.member_of(player), partial(is_in_use, room)):
        return "seat"
    return "room" if holds.are_one(player, owner) else "member"


def is_in_use(room: Parts, device: str) -> bool:
    has_place = room.seating.place_of(device) is not None
    return has_place or device in room.audience.players or device == room.roster.owner


def judges_of(room: Parts, claimant: str, player: str) -> list[str]:
    """The member, if they are here; else the host; else the other players.

    A claimant who has become host, with nobody else to ask, answers for the seat alone.
    """
    here, host, holds = room.audience.players, room.roster.host, room.holds
    sitter = seated_as(room, player)
    own = [device for device in holds.devices_of(player) if device in here and device != claimant]
    if sitter in own:  # no newer device gives away the seat of one that is using it
        return [device for device in own if holds.rank_of(device) <= holds.rank_of(sitter)]
    if own:
        return own
    if host in here and host != claimant:
        return [host]
    others = [
        s.id for s in room.seating.sitters() if room.seating.is_present(s) and s.id != claimant
    ]
    alone = host == claimant and sitter is not None and not has_seat_in_game(room, claimant)
    return others or ([claimant] if alone else [])


def lone_sitter(room: Parts, claimant: str) -> str | None:
    """Their old device, if it plays alone. Once it has gone, there is nobody to ask."""
    player = room.claims.asked[claimant]
    sitter = seated_as(room, player)
    if sitter is None or claimant not in room.audience.players or has_seat_in_game(room, claimant):
        return None
    people = {s.id for s in room.seating.sitters() if not room.roster.is_gone(s.id)}
    alone = people <= {claimant, sitter} and set(judges_of(room, claimant, player)) <= {claimant}
    return sitter if alone else None


def namesake_of(room: Parts, player: str) -> str | None:
    """The member who they may be. Once seated, they are asked only if someone could agree."""
    member = room.claims.namesakes.get(player)
    if member is None or player in room.claims.asked or check_asking(room, player, member):
        return None
    if room.seating.place_of(player) is None or set(judges_of(room, player, member)) - {player}:
        return member
    return None


def must_wait(room: Parts, player: str) -> bool:
    """They are given no seat that is, or may turn out to be, their second."""
    if seat_elsewhere(room, player):
        return True
    others = (device for device in room.holds.devices_of(player) if device != player)
    if any(each in room.audience.players and each not in room.claims.waiting for each in others):
        return room.seating.place_of(player) is None
    if member := room.claims.asked.get(player):
        return seated_as(room, member) not in (None, player)
    return room.seating.place_of(player) is None and namesake_of(room, player) is not None
