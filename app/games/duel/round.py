"""One round: the chase, and the duel that ends it."""

from collections.abc import Sequence, Set
from copy import deepcopy
from dataclasses import asdict
from enum import StrEnum

from app.games.about import Json
from app.games.duel import grid, outcome
from app.games.duel.cards import FLOP_SIZE, Card, card_name
from app.games.duel.hands import best_hand
from app.games.duel.moves import Answer, Bet, Move, Turn, write_move
from app.games.duel.outcome import Outcome
from app.games.duel.pack import Pack, deck_left
from app.games.duel.rules import PRESET, Rules
from app.games.game import News, Refusal, Result

FORMAT = 1


class Stage(StrEnum):
    CHASE = "chase"
    STAKE = "stake"  # the attacker names a stake
    ANSWER = "answer"  # the defender matches, raises or folds
    RAISED = "raised"  # the attacker matches or folds
    OVER = "over"


# What each stage allows, and what a player who tries anything else is told.
_ALLOWED = {
    Stage.CHASE: ({"turn"}, "There is no duel yet."),
    Stage.STAKE: ({"stake"}, "You attack: name a stake."),
    Stage.ANSWER: ({"match", "raise", "fold"}, "The duel is on: match, raise or fold."),
    Stage.RAISED: ({"match", "fold"}, "A duel has only one raise: match or fold."),
}


def _refuse(reason: str, message: str) -> Refusal:
    return Refusal(reason, {"message": message})


class DuelRound:
    def __init__(self, rules: Rules, chips: Sequence[int], first: int, pack: Pack) -> None:
        self.rules = rules
        self.stacks = tuple(chips)  # as dealt: chips change hands only through the outcome
        self.first = first
        self.pack = pack
        self.tokens = list(grid.STARTS)
        self.stage = Stage.CHASE
        self.turn = first
        self.turns = 0
        self.attacker: int | None = None
        self.staked = [0, 0]
        self.outcome: Outcome | None = None
        self.moves: list[Json] = []
        self.result: Result | None = None
        self._since = 0
        self._last: Json | None = None
        self._trails: list[Json | None] = [None, None]

    @property
    def stake(self) -> int:
        return max(self.staked)

    @property
    def chips(self) -> list[int]:
        won = [self.outcome.points(seat) if self.outcome else 0 for seat in (0, 1)]
        return [self.stacks[seat] + won[seat] for seat in (0, 1)]

    def apply(self, seat: int, move: Move, at: int) -> News | Refusal:
        written = write_move(move)
        if refusal := self._check(seat, move, written["do"]):
            return refusal
        match move:
            case Turn():
                self._take_turn(move)
            case Bet():
                self.staked[seat], self.turn = move.chips, 1 - seat
                self.stage = Stage.ANSWER if move.do == "stake" else Stage.RAISED
            case Answer("match"):
                self.staked[seat] = self.stake
                self._finish(outcome.settle(self.pack.show(), self.stake))
            case Answer("fold"):
                self._finish(outcome.fold(seat))
        self._note({"seat": seat, **written}, at)
        return News(event=write_move(move), redraw=True)

    def time_out(self, at: int) -> News:
        """The player to act passes in the chase, and folds in a duel."""
        seat = self.turn
        if self.stage is Stage.CHASE:
            self._take_turn(Turn())
        else:
            self._finish(outcome.fold(seat))
        self._note({"seat": seat, "do": "timeout"}, at)
        return News(event={"type": "timeout", "seat": seat}, redraw=True)

    def deadline(self) -> int | None:
        if self.outcome or not self.rules.turn_s:
            return None
        return self._since + self.rules.turn_s * 1000

    def tick(self, at: int) -> News | None:
        due = self.deadline()
        return None if due is None or at < due else self.time_out(at)

    def abandon(self, at: int) -> None:
        if not self.outcome:
            self._finish(Outcome("abandoned"))
            self._note({"do": "end"}, at)

    def vote_stuck(self, seat: int, at: int) -> Refusal:
        return _refuse("not_allowed", "Nobody is ever stuck in Duel Poker: you can always pass.")

    def attend(self, seats: Set[int], at: int) -> None:
        """Nothing changes for an empty seat: the turn clock plays for it."""

    def add_seat(self) -> None:
        raise AssertionError("a duel is dealt only once both its seats are taken")

    def view(self, seat: int | None) -> Json:
        flopped = self.outcome is not None and self.outcome.showdown is not None
        return {
            "tokens": [list(token) for token in self.tokens],
            "chips": self.chips,
            "turn": None if self.outcome else self.turn,
            "stage": self.stage.value,
            "first": self.first,
            "turns": self.turns,
            "moves": len(self.moves),
            "since": self._since,
            "due": self.deadline(),
            "last": self._last,
            "trails": list(self._trails),
            "deck_left": deck_left(self.pack) - (FLOP_SIZE if flopped else 0),
            "discards": list(self.pack.discards),
            "attacker": self.attacker,
            "stake": self.stake,
            "staked": list(self.staked),
            "outcome": self.outcome.view() if self.outcome else None,
            "mine": None if seat is None else self.held(seat),
        }

    def held(self, seat: int) -> Json | None:
        hand = self.pack.hand(seat)
        return None if hand is None else {"hand": hand, "name": best_hand(hand).name}

    def record(self) -> Json:
        return {
            "format": FORMAT,
            "game": "duel",
            "preset": PRESET,
            "rules": asdict(self.rules),
            "chips": list(self.stacks),
            "first": self.first,
            **deepcopy(self.pack.deal_notes()),
            "moves": list(self.moves),
        }

    def _check(self, seat: int, move: Move, do: str) -> Refusal | None:
        if self.outcome:
            return _refuse("round_over", "This duel is over.")
        if seat != self.turn:
            return _refuse("out_of_turn", "It is not your turn.")
        allowed, otherwise = _ALLOWED[self.stage]
        if do not in allowed:
            return _refuse("not_allowed", otherwise)
        if isinstance(move, Turn):
            return self._check_turn(move)
        if isinstance(move, Bet):
            return self._check_bet(move)
        if do == "match" and self.stake > self.stacks[seat]:
            return _refuse("bad_stake", f"You cannot match {self.stake} chips, so you must fold.")
        return None

    def _check_turn(self, turn: Turn) -> Refusal | None:
        square, rival = self.tokens[self.turn], self.tokens[1 - self.turn]
        played = set()
        for play in turn.plays:
            if play.card in played or not self.pack.holds(self.turn, play.card):
                return _refuse("not_available", f"The {card_name(play.card)} is not in your hand.")
            played.add(play.card)
            to = play.to or square
            if to not in grid.reach(play.card, square, rival, self.rules.straight):
                return _refuse("unreachable", self._how_it_moves(play.card))
            square = to
        return None

    def _how_it_moves(self, card: Card) -> str:
        steps = grid.stride(card)
        if steps == 0:
            return f"The {card_name(card)} is too low to move you."
        far = "1 square" if steps == 1 else f"up to {steps} squares"
        way = "in a straight line" if self.rules.straight else "up or down"
        way = "diagonally" if grid.is_diagonal(card) else way
        return f"The {card_name(card)} moves {far} {way}, on the grid and around your rival."

    def _check_bet(self, bet: Bet) -> Refusal | None:
        least = self.stake + 1
        most = self.rules.most_stake(self.stacks[self.turn], self.stacks[1 - self.turn])
        if least > most:
            return _refuse("bad_stake", "There are not enough chips for a raise.")
        if not least <= bet.chips <= most:
            span = f"from {least} to {most}" if least < most else f"exactly {most}"
            return _refuse("bad_stake", f"The stake must be {span}.")
        return None

    def _take_turn(self, turn: Turn) -> None:
        seat = self.turn
        self._trails[seat] = {"from": list(self.tokens[seat]), "plays": write_move(turn)["plays"]}
        for play in turn.plays:
            self.tokens[seat] = play.to or self.tokens[seat]
        self.pack.exchange(seat, [play.card for play in turn.plays])
        self.turns += 1
        in_range = grid.distance(*self.tokens) <= self.rules.range
        if in_range or self.turns == 2 * self.rules.forced_duel:
            self.stage, self.attacker = Stage.STAKE, seat
        else:
            self.turn = 1 - seat

    def _finish(self, ending: Outcome) -> None:
        self.stage, self.outcome = Stage.OVER, ending
        scores: list[Json | None] = [
            {
                "role": self._role(seat),
                "stake": self.staked[seat],
                **ending.columns(seat),
                "points": ending.points(seat),
                "total": self.chips[seat],
            }
            for seat in (0, 1)
        ]
        self.result = Result(ending.ended, ending.winner, scores, feats=[{}, {}])

    def _role(self, seat: int) -> str | None:
        if self.attacker is None:
            return None
        return "attacker" if seat == self.attacker else "defender"

    def _note(self, move: Json, at: int) -> None:
        self._since, self._last = at, move
        self.moves.append({"at": at, **move, **self.pack.move_notes()})
