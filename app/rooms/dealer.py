"""The course of a game: lobby, deal, pause, scores, a winner and a rematch."""

import base64
from typing import TYPE_CHECKING, Any, Literal

from app.games.about import Json
from app.games.game import Round
from app.rooms.bots import Bots
from app.rooms.denied import Denied
from app.rooms.ledger import Match
from app.rooms.play import Play
from app.store.models import utc_now

if TYPE_CHECKING:
    from app.rooms.room import Room

Phase = Literal["lobby", "playing", "paused", "scores", "finished"]

# When everyone stays ready, the scores still get this long on screen.
SCORES_MS = 7000


class Dealer:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._ledger = room.ledger
        self._game = room.game
        self._bots: Bots | None = None
        self._seats_known = 0  # to the round on the table
        self.play: Play | None = None  # between rounds, the last one
        self.paused_by: str | None = None
        self.deal_at: float | None = None

    @property
    def phase(self) -> Phase:
        match = self._ledger.match
        if match is None:
            return "lobby"
        if match.finished:
            return "finished"
        if match.deal is None:
            return "scores"
        return "playing" if self.play and self.play.running else "paused"

    def waiting_for(self) -> list[str]:
        if self.phase not in ("lobby", "scores"):
            return []
        return [sitter.id for sitter in self._room.seating.wanting_cards() if not sitter.ready]

    def obstacle(self) -> Denied | None:
        """Why no round can be dealt just now."""
        if self.phase not in ("lobby", "scores"):
            return Denied("wrong_phase", "No round is waiting to be dealt.")
        fewest = self._game.about.min_seats
        if len(self._room.seating.to_deal()) < fewest:
            return Denied("too_few", f"It takes {fewest} to play. Invite someone, or add a bot.")
        if self._room.unsaved.is_full:
            return Denied("unsaved", "Too many rounds are waiting to be saved. Try again soon.")
        return None

    def deal(self) -> None:
        if obstacle := self.obstacle():
            raise obstacle
        room, ledger = self._room, self._ledger
        if ledger.match is None:
            game_id = base64.b32encode(room.rng.randbytes(15)).decode().lower()
            ledger.match = Match(game_id, utc_now())
        match = ledger.match
        match.dealt = room.seating.to_deal()
        match.handicaps = [seat.handicap for seat in ledger.seats]
        handicaps = [s.handicap if n in match.dealt else None for n, s in enumerate(ledger.seats)]
        round_ = self._game.deal(ledger.house, handicaps, match.results, room.rng)
        match.deal, match.played_ms = {**round_.record(), "moves": []}, 0
        ledger.round += 1
        ledger.hold = False
        self.deal_at = None
        for sitter in room.seating.sitters():
            sitter.ready = False
        self._lay_out(round_, 0)
        room.unsaved.moves_saved = 0
        room.unsaved.urgent()
        self.resume()

    def restore(self, record: Json) -> None:
        """Put the round in play, or else the last one, back on the table."""
        match = self._ledger.match
        assert match is not None
        earlier = match.results if match.deal else match.results[:-1]
        round_ = self._game.resume(record, len(self._ledger.seats), earlier, self._room.rng)
        last_move: int = round_.moves[-1]["at"] if round_.moves else 0
        self._lay_out(round_, max(match.played_ms, last_move))

    def take_attendance(self) -> None:
        """Tell the round who is at the table, after any change to that."""
        room, play, match = self._room, self.play, self._ledger.match
        if play is None or match is None or self._bots is None:
            return
        seats = {number: self._ledger.seats[number] for number in match.dealt}
        while self._seats_known < len(self._ledger.seats):
            self._seats_known += 1
            play.round.add_seat()
        play.fair_ms = room.conduct.fair_ms
        play.movers = {
            room.audience.players[sitter.id]: number
            for number, seat in seats.items()
            for sitter in room.seating.people_at(seat)
        }
        levels = {n: seat.bot for n, seat in seats.items() if seat.bot and play.running}
        self._bots.seat(levels)
        for number, level in levels.items():
            seats[number].bot_played = level
        # An empty table would count as stalled.
        if play.running and not room.housekeeper.about_to_pause:
            play.attend({*play.movers.values(), *levels})
        play.release()  # a slow player's going shortens the hold

    def pause(self, by: str | None) -> None:
        play, match = self.play, self._ledger.match
        assert play is not None
        assert match is not None

        def stop(at: int) -> None:
            play.stop(at, "paused")
            match.played_ms, self.paused_by = at, by
            self._room.changed()

        play.enqueue(stop)

    def resume(self) -> None:
        assert self.play is not None
        self.paused_by = None
        self.play.start(self._room.conduct.countdown_ms)
        self._room.changed()

    def end_round(self) -> None:
        room, ledger, match = self._room, self._ledger, self._ledger.match
        assert match is not None
        assert self.play is not None
        assert self.play.round.result is not None
        match.results.append(self.play.round.result)
        match.deal = None
        winner = self._game.winner(ledger.house, len(ledger.seats), match.results)
        if winner is not None:
            self._finish(match, winner)
        else:
            for sitter in room.seating.sitters():
                sitter.ready = sitter.stay_ready and not sitter.sitting_out and not sitter.left
            by_itself = room.conduct.deal_after_ms
            if by_itself is not None or not self.waiting_for():
                self.deal_at = room.now() + (SCORES_MS if by_itself is None else by_itself)
        room.unsaved.add_sheet(self.play.round.record())
        room.changed()

    def end_early(self) -> None:
        """The round in play is not scored, and whoever leads wins."""
        ledger, match, play = self._ledger, self._ledger.match, self.play
        assert match is not None
        if play and play.running:
            play.release(everything=True)
        if match.finished:
            return
        if play and match.deal:
            play.stop(play.played_ms, "round_over")
            self._clear_table()
        match.deal = None
        totals = self._game.totals(ledger.house, len(ledger.seats), match.results)
        played = {n for result in match.results for n, score in enumerate(result.scores) if score}
        best = max((totals[number] for number in played), default=None)
        leaders = [number for number in played if totals[number] == best]
        self._finish(match, leaders[0] if len(leaders) == 1 else None)
        self._room.unsaved.add_sheet(None)

    def back_to_lobby(self) -> None:
        self._ledger.match = None
        self._clear_table()
        self._room.seating.clear_game()

    def halt(self) -> None:
        """Apply every move that is being held, and stop the clock."""
        if self.play and self.play.running:
            self.pause(None)
            self.play.release(everything=True)

    def _lay_out(self, round_: Round[Any], played_ms: int) -> None:
        room = self._room
        self._clear_table()
        self.play = Play(room, round_, played_ms)
        self._seats_known = len(self._ledger.seats)
        self._bots = Bots(
            room,
            self.play,
            lambda level, seat: self._game.bot(level, self._ledger.house, seat, room.rng),
        )

    def _clear_table(self) -> None:
        if self.play and self._bots:
            self.play.retire()
            self._bots.seat({})
        self.play = self._bots = None

    def _finish(self, match: Match, winner: int | None) -> None:
        ledger = self._ledger
        match.finished, match.winner = True, winner
        self.deal_at, ledger.hold = None, False
        if winner is not None:
            seat = ledger.seats[winner]
            for sitter in seat.sitters:
                ledger.wins[sitter.id] = ledger.wins.get(sitter.id, 0) + 1
            if not seat.sitters and seat.bot_name:
                ledger.bot_wins[seat.bot_name] = ledger.bot_wins.get(seat.bot_name, 0) + 1
