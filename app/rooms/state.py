"""The `state` message: a whole snapshot of the room, as each visitor may see it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from app.games.about import Json
from app.rooms.audience import Visitor
from app.rooms.ledger import Seat, Sitter

if TYPE_CHECKING:
    from app.rooms.room import Room


def send_state(room: "Room", visitors: Sequence[Visitor]) -> None:
    if not visitors:
        return
    shared = _room(room) | _game(room) | _people(room)
    play = room.dealer.play
    tables: dict[int | None, Json | None] = {}
    for visitor in visitors:
        seat = room.seating.number_of(visitor.player)
        if seat not in tables:
            tables[seat] = _table(room, seat)
        next_id = play.next_id(visitor.player) if play else 1
        you = {"id": visitor.player, "seat": seat, "next_id": next_id}
        visitor.tell("state", {**shared, "you": you, "table": tables[seat], "t": round(room.now())})


def rules_in_force(room: "Room") -> Json:
    ledger = room.ledger
    seats = max(len(ledger.seats), room.game.about.min_seats)
    return room.game.rules(ledger.house, seats, len(ledger.match.dealt) if ledger.match else None)


def _room(room: "Room") -> Json:
    ledger = room.ledger
    return {
        "seq": room.audience.seq,
        "epoch": room.epoch,
        "build": room.home.build,
        "code": room.code,
        "name": ledger.name,
        "game": ledger.game,
        "preset": ledger.house.preset,
        "rules": rules_in_force(room),
        "house_rules": ledger.house.options,
        "host": ledger.host,
        "locked": ledger.locked,
        "hold": ledger.hold,
        "tv_sound": ledger.tv_sound,
        "saved": not room.unsaved.sheets,
    }


def _game(room: "Room") -> Json:
    ledger, dealer, match = room.ledger, room.dealer, room.ledger.match
    results = match.results if match else []
    totals = room.game.totals(ledger.house, len(ledger.seats), results)
    last_round = suggestion = None
    if results:
        last = results[-1]
        scores = last.scores + [None] * (len(ledger.seats) - len(last.scores))
        last_round = {"number": len(results), "ended": last.ended, "by": last.by, "scores": scores}
        handicaps = [seat.handicap for seat in ledger.seats]
        if dealer.phase == "scores" and (
            advice := room.game.suggest_handicap(ledger.house, handicaps, results)
        ):
            suggestion = {"seat": advice[0], "handicap": advice[1]}
    return {
        "phase": dealer.phase,
        "game_id": match.id if match else None,
        "seats": [_seat(room, *pair) for pair in zip(ledger.seats, totals, strict=True)],
        "round_number": len(results) + bool(match and match.deal),
        "last_round": last_round,
        "winner": match.winner if match else None,
        "paused_by": dealer.paused_by,
        "waiting_for": dealer.waiting_for(),
        "deal_at": None if dealer.deal_at is None or ledger.hold else round(dealer.deal_at),
        "suggestion": suggestion,
    }


def _people(room: "Room") -> Json:
    wins = [(room.names[player], count) for player, count in room.ledger.wins.items()]
    wins += room.ledger.bot_wins.items()
    return {
        "watchers": [
            {"id": player, "name": room.names[player]}
            for player in room.audience.players
            if room.seating.number_of(player) is None
        ],
        "claims": [
            {
                "claimant": {"id": claimant, "name": room.names[claimant]},
                "player": player,
                "judges": room.door.judges_of(claimant),
            }
            for claimant, player in room.door.claims.items()
            if room.seating.find(player)
        ],
        "tally": [{"name": name, "wins": n} for name, n in sorted(wins, key=lambda won: -won[1])],
    }


def _seat(room: "Room", seat: Seat, total: int) -> Json:
    return {
        "name": " & ".join(room.names[sitter.id] for sitter in seat.sitters) or seat.bot_name,
        "players": [_sitter(room, sitter) for sitter in seat.sitters],
        "bot": seat.bot,
        "deck": seat.deck,
        "total": total,
        "handicap": seat.handicap,
    }


def _sitter(room: "Room", sitter: Sitter) -> Json:
    visitor = room.audience.players.get(sitter.id)
    return {
        "id": sitter.id,
        "name": room.names[sitter.id],
        "present": room.seating.is_present(sitter),
        "ready": sitter.ready,
        "ping_ms": visitor.trip.shown_ms if visitor else None,
        "stay_ready": sitter.stay_ready,
        "sitting_out": sitter.sitting_out,
        "left": sitter.left,
    }


def _table(room: "Room", seat: int | None) -> Json | None:
    play, match = room.dealer.play, room.ledger.match
    if play is None or match is None:
        return None
    view = play.round.view(seat if seat in match.dealt else None)
    return view | {
        "round": room.ledger.round,
        "starts_at": play.starts_at,
        "played": play.played_ms,
    }
