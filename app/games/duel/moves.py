"""What a player can do, and how a move is read and written."""

from dataclasses import dataclass
from typing import Literal

from app.games.about import BadInput, Json
from app.games.duel.cards import DECK, HAND_SIZE, Card
from app.games.duel.grid import Square


@dataclass(frozen=True, slots=True)
class Play:
    card: Card
    to: Square | None = None  # None plays the card without moving


@dataclass(frozen=True, slots=True)
class Turn:
    plays: tuple[Play, ...] = ()


@dataclass(frozen=True, slots=True)
class Bet:
    do: Literal["stake", "raise"]
    chips: int  # the whole stake, for a raise too


@dataclass(frozen=True, slots=True)
class Answer:
    do: Literal["match", "fold"]


Move = Turn | Bet | Answer


def read_move(message: Json) -> Move:
    match do := message.get("do"):
        case "turn":
            plays = message.get("plays", [])
            if not isinstance(plays, list) or len(plays) > HAND_SIZE:
                raise BadInput("A turn's plays must be a list of at most five.")
            return Turn(tuple(map(_read_play, plays)))
        case "stake" | "raise":
            chips = message.get("chips")
            if type(chips) is not int:
                raise BadInput(f"A {do} needs a whole number of chips.")
            return Bet(do, chips)
        case "match" | "fold":
            return Answer(do)
    raise BadInput("A move must do one of turn, stake, match, raise, fold.")


def _read_play(play: object) -> Play:
    if not isinstance(play, dict) or play.get("card") not in DECK:
        raise BadInput("Each play needs a card, written like Ah or Tc.")
    to = play.get("to")
    if to is None:
        return Play(play["card"])
    if not isinstance(to, list) or [type(part) for part in to] != [int, int]:
        raise BadInput("A square is two whole numbers, [x, y].")
    return Play(play["card"], (to[0], to[1]))


def write_move(move: Move) -> Json:
    if isinstance(move, Turn):
        plays = [{"card": p.card} | ({"to": list(p.to)} if p.to else {}) for p in move.plays]
        return {"do": "turn", "plays": plays}
    if isinstance(move, Bet):
        return {"do": move.do, "chips": move.chips}
    return {"do": move.do}
