"""Games for a history: played by bots through the real engine, and stored as a room stores them."""

import secrets
from datetime import timedelta
from random import Random

from msgspec import to_builtins

from app.games.catalog import GAMES
from app.games.game import HouseRules
from app.results.finished import FinishedRound, GameHead, GameSeat
from app.store.db.models import utc_now
from tests.support.winner import winner_of


def play_round(game, house, handicaps, earlier, rng):
    """Each move lands a little after its bot chose it, so that there are races to lose."""
    played = game.deal(house, handicaps, earlier, rng)
    seats = [seat for seat, handicap in enumerate(handicaps) if handicap is not None]
    bots = {seat: game.bot("expert", house, seat, rng) for seat in seats}
    due = dict.fromkeys(seats, 0)
    reaching = {}
    while played.result is None:
        seat = min(due, key=due.get)
        at, deadline = due[seat], played.deadline()
        if deadline is not None and deadline <= at:
            played.tick(deadline)
        elif step := reaching.pop(seat, None):
            played.apply(seat, step.move, at)
            due[seat] += step.wait_ms
        else:
            step = bots[seat].step(played.view(seat), at)
            if step.move is None:
                due[seat] += max(1, step.wait_ms)
            else:
                reaching[seat] = step
                due[seat] += rng.randrange(50, 400)
    return played


def past_game(
    players,
    *,
    game="blitz",
    preset=None,
    rules=None,
    rounds=None,
    handicaps=None,
    absent=(),
    room="K7MQ2X",
    started_at=None,
    season=1,
    seed=1,
):
    """The arguments of `save_game`, after the connection.

    `players` has a seat's player id, a list of them, or None for a bot. The game is played to its
    end, or for `rounds` rounds. `absent` holds the (round number, seat) pairs that sit out.
    """
    engine, rng = GAMES[game], Random(seed)
    house = HouseRules(preset or engine.about.presets[0].name, rules or {})
    started_at = started_at or utc_now()
    seats = [
        GameSeat(
            players=[who] if isinstance(who, str) else list(who or ()),
            bot=None if who else "expert",
            bot_name=None if who else f"Bot {number}",
            deck=engine.about.decks[number],
            handicap=(handicaps or {}).get(number, {}),
        )
        for number, who in enumerate(players)
    ]
    results, finished, winner = [], [], None
    while winner is None and len(results) != rounds:
        number = len(results) + 1
        dealt = [None if (number, n) in absent else seat.handicap for n, seat in enumerate(seats)]
        played = play_round(engine, house, dealt, results, rng)
        result, at = played.result, started_at + timedelta(minutes=3 * number)
        results.append(result)
        finished.append(
            FinishedRound(
                number,
                result.ended,
                result.by,
                *to_builtins([result.scores, result.feats]),
                played.record(),
                at,
            )
        )
        winner = winner_of(engine, house, len(seats), results)
    head = GameHead(
        id=secrets.token_urlsafe(16),
        room_code=room,
        game=game,
        preset=house.preset,
        rules=engine.rules(house, len(seats)),
        seats=seats,
        finished=winner is not None,
        winner=winner,
        started_at=started_at,
        season=season if room else None,
    )
    return head, finished
