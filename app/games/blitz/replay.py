"""A record played through, for the command line and the replay page."""

from collections import Counter
from dataclasses import asdict

from msgspec import to_builtins

from app.games.about import Json
from app.games.blitz.about import ABOUT
from app.games.blitz.messages import Played
from app.games.blitz.record import read_deal, read_entries
from app.games.blitz.round import RecordedRound
from app.games.blitz.stalls import stall_of
from app.games.game import Refusal, Replay, ReplayRace, ReplayStep

UNFINISHED = {
    "playing": "The round is still on.",
    "stuck": "The round is still on, and everyone is stuck.",
    "dead": "The round is still on, but no order of the hands would let anyone go on.",
}


def replay(record: Json) -> Replay:
    deal = read_deal(record)
    entries = read_entries(record, deal)
    played = RecordedRound(deal, totals=[0] * (max(deal.seats) + 1))
    start = played.view(None)

    verdicts: list[str] = []
    steps: list[ReplayStep] = []
    step_of: dict[tuple[int, str], int] = {}  # (seat, card) -> the step that took it to the middle
    for entry in entries:
        news = played.follow(entry)
        if isinstance(news, Refusal):
            verdicts.append(news.reason)
            continue
        verdicts.append("ok")
        step, event = ReplayStep(round(entry.at)), news.event
        if event:
            step.event = event
        if isinstance(event, Played) and event.to == "dutch":
            step_of[event.seat, event.card] = len(steps)
        if news.redraw:
            step.table = played.view(None)
        steps.append(step)

    table = played.table
    summary = {
        "verdicts": verdicts,
        "status": table.ended or stall_of(table, deal.seats) or "playing",
        "by": None if table.by is None else deal.decks_by_seat()[table.by],
        "points": [table.points(seat) for seat in deal.seats],
        "dutch": table.dutch,
        "layouts": [to_builtins(layout.public()) for layout in table.layouts.values()],
    }
    photo_finishes = [
        ReplayRace(step=step_of[race.winner, race.card], **asdict(race))
        for race in played.races.finishes
    ]
    photo_finishes.sort(key=lambda race: race.step)
    seconds = steps[-1].at / 1000 if steps else 0
    return Replay(summary, _describe(played, summary, seconds), start, steps, photo_finishes)


def _describe(played: RecordedRound, summary: Json, seconds: float) -> str:
    deal, table = played.deal, played.table
    if table.ended:
        outcome = str(ABOUT.ending(table.ended, f"Seat {table.by}"))
    else:
        outcome = UNFINISHED[summary["status"]]
    verdicts = summary["verdicts"]
    refused = Counter(verdict for verdict in verdicts if verdict != "ok")
    reasons = ", ".join(f"{count} {reason}" for reason, count in refused.most_common())

    lines = [
        f"{ABOUT.title}, {deal.preset} rules, {len(deal.seats)} decks, {seconds:.1f} s of play",
        outcome,
        "",
        "Seat  Dutch cards  Blitz left  Points",
        *(
            f"{seat:>4}  {layout.dutch:>11}  {len(layout.blitz):>10}  {table.points(seat):>6}"
            for seat, layout in table.layouts.items()
        ),
        "",
        f"Dutch piles: {' '.join(table.dutch) or 'none'}",
        f"Moves: {len(verdicts)}" + (f" (refused: {reasons})" if refused else ""),
        *(
            f"Photo finish at {race.at / 1000:.1f} s: seat {race.winner} beat seat {race.loser} "
            f"with {race.card}, by {race.margin_ms} ms"
            for race in played.races.finishes
        ),
    ]
    return "\n".join(lines)
