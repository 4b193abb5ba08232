"""A record played through, for the replay page and the command line."""

from msgspec import json

from app.games.about import Json
from app.games.duel.grid import square_name
from app.games.duel.messages import (
    BetMade,
    CalledOff,
    DuelEvent,
    DuelView,
    Forfeited,
    TimedOut,
    TurnTaken,
)
from app.games.duel.record import follow, read_record
from app.games.duel.round import DuelRound
from app.games.game import Replay, ReplayStep


def replay(record: Json) -> Replay:
    duel, moves = read_record(record)
    start = _open_view(duel)
    lines = [f"Duel Poker, {duel.stacks[0]} chips against {duel.stacks[1]}."]
    for seat, held in enumerate(start.open or ()):
        lines.append(f"Seat {seat} is dealt {' '.join(held.hand)}.")
    steps = []
    for move in moves:
        event = follow(duel, move)
        steps.append(ReplayStep(move["at"], event, _open_view(duel)))
        lines.append(f"{move['at'] / 1000:7.1f} s  {_tell(event)}")
    lines += _tell_outcome(duel)
    return Replay(_summary(duel), "\n".join(lines), start, steps, photo_finishes=[])


def _open_view(duel: DuelRound) -> DuelView:
    """A watcher's view, with both hands where the record has them."""
    view = duel.view(None)
    view.open = [held for seat in (0, 1) if (held := duel.held(seat))] or None
    return view


def _summary(duel: DuelRound) -> Json:
    view, outcome = json.decode(json.encode(duel.view(None), enc_hook=str)), duel.outcome
    return {
        "verdicts": ["ok"] * len(duel.moves),
        "status": outcome.ended if outcome else "playing",
        "by": outcome.winner if outcome else None,
        "points": [outcome.points(seat) if outcome else 0 for seat in (0, 1)],
        **{key: view[key] for key in ("chips", "tokens", "turns", "attacker", "stake", "outcome")},
    }


def _tell(event: DuelEvent) -> str:
    match event:
        case CalledOff():
            return "The duel is called off."
        case TimedOut():
            deed = "runs out of time"
        case Forfeited():
            deed = "changes hands again, and so folds"
        case TurnTaken():
            plays = [
                f"{play.card} to {square_name(play.to)}" if play.to else play.card
                for play in event.plays
            ]
            deed = f"plays {', '.join(plays)}" if plays else "passes"
        case BetMade():
            deed = f"{'stakes' if event.do == 'stake' else 'raises to'} {event.chips}"
        case _:
            deed = "matches" if event.do == "match" else "folds"
    return f"Seat {event.seat} {deed}."


def _tell_outcome(duel: DuelRound) -> list[str]:
    outcome = duel.outcome
    if outcome is None:
        return [f"The duel is still on, and it is seat {duel.turn}'s turn."]
    lines = []
    if outcome.showdown:
        lines.append(f"The flop is {' '.join(outcome.showdown.flop)}.")
        for seat, (hand, best) in enumerate(zip(outcome.showdown.hands, outcome.best, strict=True)):
            made = f"{best.name.lower()} ({' '.join(best.five)})"
            lines.append(f"Seat {seat} shows {' '.join(hand)}: {made}.")
    moved = "No chips move"
    if outcome.winner is not None:
        moved = f"Seat {outcome.winner} wins {outcome.won} chip{'s' * (outcome.won != 1)}"
    return [*lines, f"{moved}, which leaves {duel.chips[0]} against {duel.chips[1]}."]
