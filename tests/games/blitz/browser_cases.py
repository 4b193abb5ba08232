"""Prints what the engine makes of many moves, for static/src/games/blitz/rules.test.ts to match."""

import json
import sys
from copy import deepcopy

from app.games.blitz.messages import Play
from app.games.blitz.table import Done, Table
from app.games.game import Refusal
from tests.games.blitz.wander import wander
from tests.games.wire import wire

SEEDS = range(40)


def cases(seed):
    for count, (played, seat, move, at) in enumerate(wander(seed)):
        case = {
            "rules": played.deal.rules.spelled_out(),
            "before": _position(played, seat),
            "move": wire(move),
        }
        if count % 25 == 0:
            case["legal"] = _legal_plays(played.table, seat)
        news = played.apply(seat, move, at)
        if not isinstance(news, Refusal):
            yield case | {
                "after": _position(played, seat),
                "pile": wire(news.event).get("pile"),
                "ends": played.table.ended,
                "mine_sent": seat in news.mine,
                "seat": seat,
                "dutch_by": played.view(seat).dutch_by,
                "points": played.table.points(seat),
            }
        elif news.reason != "too_fast":
            yield case | {"reason": news.reason}


def _position(played, seat):
    view = wire(played.view(seat))
    return {"dutch": view["dutch"], "layout": view["layouts"][seat], "mine": view["mine"]}


def _legal_plays(table, seat):
    """Found by trying every face-up card on every pile."""
    layout = table.layouts[seat]
    cards = [*layout.blitz[-1:], *layout.waste[-1:], *(c for post in layout.posts for c in post)]
    piles = [("dutch", pile) for pile in range(len(table.dutch) + 1)]
    piles += [("post", pile) for pile in range(len(layout.posts))]
    legal, trial = [], None
    for card in cards:
        for to, pile in piles:
            trial = trial or Table(table.rules, {seat: deepcopy(layout)}, table.dutch[:])
            outcome = trial.apply(seat, Play(card, to, pile))
            if isinstance(outcome, Done):
                trial = None
                if outcome.pile == pile:
                    legal.append(f"{card} {to} {pile}")
    return sorted(legal)


if __name__ == "__main__":
    sys.stdout.write(json.dumps([case for seed in SEEDS for case in cases(seed)]))
