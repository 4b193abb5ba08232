"""What a `state` says of who is asking to be whom, and of what each person is asked."""

from app.people.namesakes import same_name
from app.people.person import ERASED_NAME
from app.protocol import state
from app.rooms.names import Names, plain_name
from app.rooms.parts import Parts
from app.rooms.vouching import asking
from app.rooms.vouching.members import seat_elsewhere


def claims_shown(room: Parts, names: Names) -> list[state.OpenClaim]:
    shown = []
    for claimant, player in asking.open_claims(room).items():
        judges, own_name = asking.judges_of(room, claimant, player), plain_name(room, claimant)
        shown.append(
            state.OpenClaim(
                state.Person(claimant, own_name),
                player,
                judges,
                name=names.people.get(player) or _name_of(room, player),
                same_name=same_name(own_name, plain_name(room, player)),
                own_device=any(room.holds.are_one(judge, player) for judge in judges),
                at_door=claimant in room.claims.at_door,
                gives="seat" if judges == [claimant] else asking.gift_of(room, claimant, player),
            )
        )
    return shown


def namesake_shown(room: Parts, player: str | None) -> state.Person | None:
    member = asking.namesake_of(room, player) if player else None
    return state.Person(member, _name_of(room, member)) if member else None


def doubts_shown(room: Parts, player: str | None) -> list[state.Doubt]:
    names, doubts = room.roster.names, room.holds.doubts_of(player) if player else ()
    return [
        state.Doubt(
            hold.person,
            _name_of(room, hold.by) if hold.by in names else ERASED_NAME,
            hold.at.isoformat(),
        )
        for hold in doubts
    ]


def seat_moved_to(room: Parts, player: str | None) -> str | None:
    heir = player and (seat_elsewhere(room, player) or room.claims.moved.get(player))
    if not heir or room.roster.is_gone(heir) or room.seating.place_of(heir) is None:
        return None
    return heir


def safe_from(room: Parts, host: str) -> list[str]:
    holds, owner = room.holds, room.roster.owner
    shown = (*(sitter.id for sitter in room.seating.sitters()), *room.audience.players)
    return [p for p in dict.fromkeys(shown) if p == owner or holds.is_safe(p, host, owner)]


def _name_of(room: Parts, id_: str) -> str:
    member = room.members.book.member_of(id_)
    return member.name if member and member.is_listed else plain_name(room, id_)
