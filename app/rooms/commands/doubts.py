"""An older device's answer to "Was that you?"."""

from app.protocol.commands import AnswerDoubt
from app.rooms import deeds
from app.rooms.commands.seats import hide_the_hand
from app.rooms.denied import Denied
from app.rooms.parts import Parts
from app.rooms.snapshot import Hold
from app.rooms.vouching import moving
from app.rooms.vouching.members import has_seat_in_game
from app.words.phrase import say


def possible_answers(room: Parts) -> list[AnswerDoubt]:
    return [AnswerDoubt(hold.person, was_me=True) for hold in room.holds.all if hold.rank]


def check_answer(room: Parts, player: str, body: AnswerDoubt) -> Denied | None:
    if not room.holds.is_asked_about(player, body.player):
        return Denied("no_such_claim", say("That has been answered already."))
    return None


def answer(room: Parts, player: str, body: AnswerDoubt) -> None:
    if body.was_me:
        room.holds.confirm(body.player, by=player)
    else:
        _disown(room, player, room.holds.disown(body.player, by=player))
    room.members.keep_only_names(room.holds.deed_numbers())
    room.audience.redraw()


def _disown(room: Parts, player: str, ended: list[Hold]) -> None:
    holds, roster = room.holds, room.roster
    owner = roster.owner
    done = {deed for hold in ended for deed in hold.deeds}
    for deed in sorted(done, key=lambda deed: deed.number, reverse=True):
        deeds.reverse(room, deed, by=player)
    if any(hold.acts and hold.person == roster.owner for hold in ended):
        roster.hand_over(player)
    elif any(hold.lent_to == roster.host for hold in ended) and roster.host != roster.owner:
        roster.make_host(None)
    if roster.owner != owner and not any(holds.member_of(player) == h.member for h in ended):
        holds.end(player)  # a link made them someone else's newer device, who gets no room by it

    for hold in ended:
        _give_own_row(room, hold)
        _take_seat_back(room, player, hold)
        newcomer = hold.person
        is_safe = newcomer == roster.owner or holds.is_safe(newcomer, player, roster.owner)
        if not roster.is_gone(newcomer) and not is_safe:
            deeds.remove(room, player, newcomer)


def _give_own_row(room: Parts, hold: Hold) -> None:
    for id_ in (hold.person, hold.member):  # a host may have joined them the other way round
        book = room.members.book
        if book.member_of(hold.person) is book.member_of(hold.member):
            room.members.part(id_)


def _take_seat_back(room: Parts, player: str, hold: Hold) -> None:
    """Only one that was the member's in this game. The newcomer keeps what was all their own."""
    phase, newcomer = room.match.phase, hold.person
    was_theirs = phase.game is not None and hold.seat_in == phase.game.id
    if not was_theirs or not hold.acts:
        return
    if room.seating.place_of(newcomer) is not None and not has_seat_in_game(room, player):
        moving.move_seat(room, newcomer, player, trusted=False)
        hide_the_hand(room, player)
