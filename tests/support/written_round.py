"""A round of Dutch Blitz written out move by move, so that a test knows every card and moment."""

from dataclasses import replace

from app.games.blitz.cards import full_deck
from app.games.catalog import GAMES
from app.games.game import HouseRules
from tests.support.past_games import past_game

# Seat 0 leaves R8 off its G9, is beaten with R2, and twice flips past G1. Seat 1 never plays B1.
_DECKS = ["G9 R2 Y4 | R8 G5 Y5 | B10 G10 G1", "R9 G9 Y9 | R1 R2 Y5 | B10 G10 B1"]
_FLIPS = ", ".join(f"{7000 + 100 * number} 0 flip" for number in range(12))
_MOVES = f"1000 1 R1, 2000 1 flip, 5000 1 R2, 6000 0 flip, {_FLIPS}, 9000 0 flip, 12000 end"


def record(decks, moves, preset="classic", rules=None, **more):
    """A deck is "posts | Blitz pile | hand", with the rest after it from the highest down.

    A move is "ms seat flip", "ms seat call", "ms seat card", "ms seat card pile", or "ms end".
    """

    def deck(stacked):
        top = stacked.replace("|", " ").split()
        return top + sorted(set(full_deck(10)) - set(top), key=lambda card: (-int(card[1:]), card))

    def move(at, seat, what=None, pile=None):
        if what is None:
            return {"at": int(at), "do": seat}
        made = {"at": int(at), "seat": int(seat)}
        if what in ("flip", "call"):
            return made | {"do": what}
        where = {"to": "post", "pile": int(pile)} if pile else {"to": "dutch"}
        return made | {"do": "play", "card": what} | where

    options = {"posts": 3, "blitz_size": 3, "highest": 10} | (rules or {})
    return more | {
        "format": 1,
        "game": "blitz",
        "preset": preset,
        "rules": GAMES["blitz"].rules(HouseRules(preset, options), len(decks)),
        "decks": [deck(each) for each in decks],
        "moves": [move(*each.split()) for each in moves.split(",")],
    }


async def save_round_of_misses(archive, players):
    """Returns its game's id."""
    head, (played,) = past_game(players, rules={"posts": 3, "blitz_size": 3}, rounds=1)
    await archive.save(head, [replace(played, record=record(_DECKS, _MOVES))])
    return head.id
