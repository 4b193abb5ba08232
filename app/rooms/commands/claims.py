"""Asking for one's seat from another device, and the answer.

A claim passes a seat on from now. It never joins two people: only a device link does that.
"""

from app.protocol.commands import AnswerClaim, Claim
from app.rooms.commands.seats import check_not_in_game, hide_the_hand
from app.rooms.denied import Denied
from app.rooms.parts import Parts
from app.words.phrase import say


def can_be_claimed(room: Parts, player: str | None) -> bool:
    has_place = player is not None and room.seating.place_of(player) is not None
    return has_place and not room.roster.is_gone(player or "")


def open_claims(room: Parts) -> dict[str, str]:
    """Those whose seat is still there, by claimant."""
    return {who: whose for who, whose in room.claims.asked.items() if can_be_claimed(room, whose)}


def judges_of(room: Parts, claimant: str) -> list[str]:
    """The player, if they are here; else the host; else the other players.

    A claimant who has become host, with nobody else to ask, answers for themselves.
    """
    here, host, player = room.audience.players, room.roster.host, room.claims.asked[claimant]
    if player in here:
        return [player]
    if host in here and host != claimant:
        return [host]
    others = [
        s.id for s in room.seating.sitters() if room.seating.is_present(s) and s.id != claimant
    ]
    return others or ([claimant] if host == claimant else [])


def needs_no_judge(room: Parts, claimant: str) -> bool:
    """Someone who plays alone has nobody to ask, once their old device has gone."""
    parties = {claimant, room.claims.asked[claimant]}
    people = {s.id for s in room.seating.sitters() if not room.roster.is_gone(s.id)}
    alone = people <= parties and set(judges_of(room, claimant)) <= {claimant}
    return alone and claimant in room.audience.players and not check_not_in_game(room, claimant)


def possible_claims(room: Parts) -> list[Claim]:
    return [Claim(sitter.id) for sitter in room.seating.sitters()]


def check_claim(room: Parts, claimant: str, body: Claim) -> Denied | None:
    if body.player is None:
        return None
    if denied := check_not_in_game(room, claimant):
        return denied
    if body.player == claimant or not can_be_claimed(room, body.player):
        return Denied("no_such_player", say("That player has no seat here."))
    return None


def claim(room: Parts, claimant: str, body: Claim) -> None:
    if body.player is None:
        room.claims.drop(claimant)
    else:
        room.claims.ask(claimant, body.player)


def possible_answers(room: Parts) -> list[AnswerClaim]:
    return [AnswerClaim(claimant, allow=False) for claimant in room.claims.asked]


def check_answer(room: Parts, judge: str, body: AnswerClaim) -> Denied | None:
    if not can_be_claimed(room, room.claims.asked.get(body.claimant)):
        return Denied("no_such_claim", say("Nobody is asking for that any more."))
    if judge not in judges_of(room, body.claimant):
        return Denied("not_host", say("Someone else has to answer this."))
    if body.allow and check_not_in_game(room, body.claimant):
        return Denied("seated", say("They have taken a seat of their own since asking."))
    return None


def answer(room: Parts, judge: str, body: AnswerClaim) -> None:
    if body.allow:
        grant(room, body.claimant, by_the_player=judge == room.claims.asked[body.claimant])
    else:
        room.claims.refuse(body.claimant)


def grant(room: Parts, claimant: str, by_the_player: bool) -> None:
    """Only on a rightful player's word do their cards, and a room that they own, go too."""
    roster, player = room.roster, room.claims.asked[claimant]
    room.claims.grant(claimant, by_the_player)
    room.seating.hand_over(player, claimant)
    if by_the_player and roster.owner == player:
        roster.hand_over(claimant)
    elif roster.host == player:
        roster.make_host(claimant)
    if claimant in room.claims.on_trust:
        hide_the_hand(room, claimant)
