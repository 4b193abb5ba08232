"""Starting, pausing and ending rounds and games."""

from app.games.game import News, Refusal
from app.rooms.commands.bodies import Nothing, Ready
from app.rooms.dealer import Phase
from app.rooms.denied import Denied
from app.rooms.room import Room


def ready(room: Room, player: str, body: Ready) -> None:
    _, sitter = room.seating.place_of(player)
    dealer = room.dealer
    if body.stay is not None:
        sitter.stay_ready = body.stay
    if body.ready:
        sitter.sitting_out = False
    # Mid-round there is nothing to be ready for yet, and a late `ready` must not skip the scores.
    sitter.ready = body.ready and dealer.phase in ("lobby", "scores")
    by_itself = room.conduct.deal_after_ms is not None
    if not by_itself or not dealer.waiting_for():
        dealer.deal_at = None


def sit_out(room: Room, player: str, _: Nothing) -> None:
    _number, sitter = room.seating.place_of(player)
    sitter.sitting_out, sitter.ready = True, False


def start(room: Room, player: str, _: Nothing) -> None:
    if player != room.ledger.host and not _won_last_round(room, player):
        raise Denied("not_host", "Only the host, or the last round's winner, can deal.")
    room.dealer.deal()


def _won_last_round(room: Room, player: str) -> bool:
    """By going out, or by scoring most. The host's hold outranks them."""
    match, seat = room.ledger.match, room.seating.number_of(player)
    if match is None or not match.results or room.ledger.hold:
        return False
    last = match.results[-1]
    points = {number: score["points"] for number, score in enumerate(last.scores) if score}
    if seat is None or seat not in points:
        return False
    went_out = (last.feats[seat] or {}).get("went_out_ms") is not None
    return went_out or points[seat] == max(points.values())


def stuck(room: Room, player: str, _: Nothing) -> None:
    _require(room, "playing", "No round is being played.")
    play, match = room.dealer.play, room.ledger.match
    assert play is not None
    assert match is not None
    seat = play.movers.get(room.audience.players[player])
    if seat is None:
        raise Denied("not_seated", "You are not in this round.")
    if room.now() < play.starts_at:
        raise Denied("not_started", "The round has not started yet.")
    refusals: list[Refusal] = []

    def vote(at: int) -> News | None:
        # Bots go along with the people.
        for bot in (number for number in match.dealt if room.ledger.seats[number].bot):
            play.round.vote_stuck(bot, at)
        verdict = play.round.vote_stuck(seat, at)
        if isinstance(verdict, Refusal):
            refusals.append(verdict)
            return None
        return verdict

    play.enqueue(vote)
    if refusals:  # known at once only where nothing is held, as in a game of turns
        raise Denied(refusals[0].reason, "There is no such vote in this game.")


def pause(room: Room, player: str, _: Nothing) -> None:
    _require_part(room, player)
    _require(room, "playing", "No round is being played.")
    room.dealer.pause(player)


def resume(room: Room, player: str, _: Nothing) -> None:
    _require_part(room, player)
    _require(room, "paused", "The game is not paused.")
    room.dealer.resume()


def end_game(room: Room, _host: str, _: Nothing) -> None:
    if room.dealer.phase in ("lobby", "finished"):
        raise Denied("wrong_phase", "No game is being played.")
    room.dealer.end_early()


def rematch(room: Room, _host: str, _: Nothing) -> None:
    _require(room, "finished", "Finish this game first.")
    room.dealer.back_to_lobby()
    for player in room.audience.players:
        room.door.seat_if_possible(player)


def _require(room: Room, phase: Phase, otherwise: str) -> None:
    if room.dealer.phase != phase:
        raise Denied("wrong_phase", otherwise)


def _require_part(room: Room, player: str) -> None:
    if player != room.ledger.host and room.seating.number_of(player) is None:
        raise Denied("not_seated", "Take a seat first.")
