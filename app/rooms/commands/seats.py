"""Taking a seat, giving it up, and claiming it from another device."""

from app.rooms.commands.bodies import AnswerClaim, ChooseDeck, Claim, Nothing, Sit
from app.rooms.denied import Denied
from app.rooms.ledger import Seat, Sitter
from app.rooms.room import Room


def sit(room: Room, player: str, body: Sit) -> None:
    seating = room.seating
    place = seating.find(player)
    if place and body.seat in (None, place[0]):
        seating.take_back(*place)
    elif place and room.ledger.match:
        raise Denied("seated", "You already have a seat in this game.")
    elif room.dealer.phase == "finished":
        raise Denied("wrong_phase", "This game is over. You can play in the next one.")
    elif body.seat is None or body.seat == len(seating.seats):
        seating.add_player(player)
        if place:  # a partner who wants a deck of their own
            seating.seats[place[0]].sitters.remove(place[1])
            seating.close_up()
    else:
        _join(room, player, seating.seat(body.seat))
    room.ledger.standing.discard(player)
    room.door.claims.pop(player, None)


def _join(room: Room, player: str, seat: Seat) -> None:
    """Take over from a bot, or become a partner."""
    if len(seat.sitters) >= room.conduct.seat_size:
        raise Denied("seat_taken", "That seat is taken.")
    room.seating.vacate(player)
    seat.sitters.append(Sitter(player))
    seat.bot = seat.bot_name = None


def stand(room: Room, player: str, _: Nothing) -> None:
    room.housekeeper.note_empty_seat()
    room.seating.vacate(player)
    room.ledger.standing.add(player)


def leave(room: Room, player: str, _: Nothing) -> None:
    room.door.send_away(player, None)


def choose_deck(room: Room, player: str, body: ChooseDeck) -> None:
    if room.dealer.phase in ("playing", "paused"):
        raise Denied("wrong_phase", "Choose another deck after this round.")
    if body.deck not in room.game.about.decks:
        raise Denied("invalid", f"The decks are {', '.join(room.game.about.decks)}.")
    mine = room.seating.seats[room.seating.place_of(player)[0]]
    holder = next((seat for seat in room.seating.seats if seat.deck == body.deck), mine)
    if holder is not mine and holder.sitters:
        raise Denied("deck_taken", "Someone has that deck already.")
    holder.deck, mine.deck = mine.deck, body.deck  # a bot does not mind swapping


def claim(room: Room, claimant: str, body: Claim) -> None:
    if body.player is None:
        room.door.claims.pop(claimant, None)
        return
    if room.ledger.match and room.seating.find(claimant):
        raise Denied("seated", "You already have a seat in this game.")
    if body.player == claimant or not room.seating.find(body.player):
        raise Denied("no_such_player", "That player has no seat here.")
    room.door.claims[claimant] = body.player


def answer_claim(room: Room, judge: str, body: AnswerClaim) -> None:
    claims, claimant = room.door.claims, body.claimant
    if claimant not in claims or not room.seating.find(claims[claimant]):
        raise Denied("no_such_claim", "Nobody is asking for that any more.")
    if judge not in room.door.judges_of(claimant):
        raise Denied("not_host", "Someone else has to answer this.")
    if body.allow and room.ledger.match and room.seating.find(claimant):
        raise Denied("seated", "They have taken a seat of their own since asking.")
    old = claims.pop(claimant)
    if body.allow:
        _hand_over(room, old, claimant)


def _hand_over(room: Room, old: str, new: str) -> None:
    ledger = room.ledger
    room.seating.vacate(new)
    number, sitter = room.seating.place_of(old)
    sitter.id = new
    room.seating.take_back(number, sitter)
    ledger.standing.discard(new)
    ledger.standing.add(old)
    if ledger.host == old:
        ledger.host = new
    if old in ledger.wins:
        ledger.wins[new] = ledger.wins.get(new, 0) + ledger.wins.pop(old)
    if old in ledger.handicaps:
        ledger.handicaps[new] = ledger.handicaps.pop(old)
