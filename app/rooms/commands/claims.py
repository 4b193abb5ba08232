"""Saying "That's me" on another device, and the answer.

A yes lets the claimant act as that member in this room. It never joins two people: only a device
link does that.
"""

from collections.abc import Iterator
from functools import partial

from app.protocol.commands import AnswerClaim, Claim
from app.rooms.commands.seats import hide_the_hand
from app.rooms.denied import Denied
from app.rooms.parts import Parts
from app.rooms.vouching import moving
from app.rooms.vouching.asking import check_asking, gift_of, is_in_use, judges_of
from app.rooms.vouching.members import can_be_claimed, enrol, has_seat_in_game, seated_as
from app.store.db.models import utc_now
from app.words.phrase import say

_ENOUGH_EXAMPLES = 12  # more than can be seated, so that a long book costs a state nothing


def possible_claims(room: Parts) -> Iterator[Claim]:
    seated = (sitter.id for sitter in room.seating.sitters())
    first_members = room.members.book.members[:_ENOUGH_EXAMPLES]
    members = (member.people[0] if member.people else member.id for member in first_members)
    return map(Claim, dict.fromkeys([*seated, *members, room.roster.owner or ""]))


def check_claim(room: Parts, claimant: str, body: Claim) -> Denied | None:
    return None if body.player is None else check_asking(room, claimant, body.player)


def claim(room: Parts, claimant: str, body: Claim) -> None:
    if body.player is None:
        room.claims.drop(claimant)
    else:
        room.claims.ask(claimant, body.player)
        moving.keep_waiting(room, claimant)


def possible_answers(room: Parts) -> list[AnswerClaim]:
    return [AnswerClaim(claimant, allow=False) for claimant in room.claims.asked]


def check_answer(room: Parts, judge: str, body: AnswerClaim) -> Denied | None:
    claimant, player = body.claimant, room.claims.asked.get(body.claimant)
    if player is None or not can_be_claimed(room, player):
        return Denied("no_such_claim", say("Nobody is asking for that any more."))
    if judge not in judges_of(room, claimant, player):
        return Denied("not_host", say("Someone else has to answer this."))
    if body.allow and gift_of(room, claimant, player) == "seat":
        if has_seat_in_game(room, claimant):
            return Denied("seated", say("They have taken a seat of their own since asking."))
        if claimant in room.claims.at_door or not seated_as(room, player):
            return Denied("no_such_claim", say("Nobody is asking for that any more."))
    return None


def answer(room: Parts, judge: str, body: AnswerClaim) -> None:
    if body.allow:
        grant(room, body.claimant, None if judge == body.claimant else judge)
    else:
        room.claims.refuse(body.claimant)


def grant(room: Parts, claimant: str, judge: str | None) -> None:
    """With no judge, only the seat moves."""
    holds, roster, player = room.holds, room.roster, room.claims.asked[claimant]
    sitter, own_word = seated_as(room, player), holds.are_one(judge, player)
    room.claims.grant(claimant)
    if judge and gift_of(room, claimant, player) != "seat":
        _vouch(room, claimant, player, judge)
    if judge and own_word:
        holds.confirm(claimant, by=judge)
    if sitter and sitter != claimant:
        _give_seat(room, sitter, claimant, judge if own_word else None)
    if holds.are_one(claimant, player):
        moving.play_on_this_device(room, claimant)
        owner = roster.owner or ""
        if holds.are_one(claimant, owner) and moving.may_take_from(room, claimant, owner):
            roster.hand_over(claimant)
    elif judge is None:
        room.claims.wonder(claimant, player)  # for when there is someone to ask


def _vouch(room: Parts, claimant: str, player: str, judge: str) -> None:
    member = room.holds.member_of(player)
    enrol(room, player)
    enrol(room, claimant)
    book = room.members.book
    if book.member_of(claimant) is not (row := book.member_of(player)):
        room.members.part(claimant)  # they bring along nobody else's row
        room.members.join(claimant, into=player)
    for entry in row.entries if row else ():
        if entry.person == member:
            room.roster.learn_name(member, entry.own_name)
    room.holds.grant(claimant, member, judge, utc_now(), partial(is_in_use, room))
    room.roster.readmit(claimant)
    room.seating.share_handicap(player, claimant)


def _give_seat(room: Parts, sitter: str, claimant: str, own_device: str | None) -> None:
    """Its cards stay only on the word of a device that is as surely the member's as these are."""
    ranks = [room.holds.rank_of(each) for each in (own_device or "", sitter, claimant)]
    trusted = own_device is not None and ranks[0] <= ranks[1]
    if room.holds.are_one(sitter, claimant):
        trusted = trusted and ranks[1] <= ranks[2]
    moving.move_seat(room, sitter, claimant, trusted)
    if claimant in room.claims.on_trust:
        hide_the_hand(room, claimant)
