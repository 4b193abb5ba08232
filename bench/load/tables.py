"""Rooms of four, each player moving twice a second whether or not the server keeps up."""

import asyncio
import itertools
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from random import Random

import aiohttp
import msgspec

from app.games.about import Json
from bench.load.line import Line, Target
from tests.support.greedy import choose

SEATS = 4
MOVE_EVERY_MS = 500
_FLIPS_BEFORE_A_VOTE = 24
_CROWD = 58
_BUSY_PATIENCE_S = 120
_CLAIM_EVERY_MS = 1000 / 19


def now_ms() -> float:
    return time.monotonic() * 1000


class Table(ABC):
    """All four players receive every message; only seat 0 decodes those that they share."""

    def __init__(self, target: Target, rng: Random) -> None:
        self.target = target
        self._rng = rng
        self._lines: list[Line] = []
        self._timers: dict[int, asyncio.TimerHandle] = {}
        self._ids = itertools.count(1)
        self._sent_at: dict[int, float] = {}

    @abstractmethod
    async def open(self, http: aiohttp.ClientSession) -> None: ...

    @abstractmethod
    def _choose(self, seat: int) -> Json | None: ...

    @abstractmethod
    def _hear(self, seat: int, packet: bytes) -> None: ...

    def play(self) -> None:
        for seat in range(len(self._lines)):
            self._plan(seat, now_ms() + self._rng.uniform(0, MOVE_EVERY_MS))

    def close(self) -> None:
        for timer in self._timers.values():
            timer.cancel()
        for line in self._lines:
            line.close()

    async def _join(self, auth: Json) -> None:
        line = Line(self.target, auth, partial(self._hear, len(self._lines)))
        self._lines.append(line)
        await line.open()

    def _plan(self, seat: int, due: float) -> None:
        later: Callable[[], None] = partial(self._turn, seat, due)
        self._timers[seat] = asyncio.get_running_loop().call_later((due - now_ms()) / 1000, later)

    def _turn(self, seat: int, due: float) -> None:
        self._plan(seat, due + MOVE_EVERY_MS * self._rng.uniform(0.6, 1.4))
        if move := self._choose(seat):
            move_id, meter = next(self._ids), self.target.meter
            sent_at = self._sent_at[move_id] = now_ms()
            meter.moves += 1
            meter.late_ms.append(sent_at - due)
            self._lines[seat].emit("move", {"id": move_id, **move})

    def _answered(self, move_id: int, broadcast: bool) -> None:
        sent_at, meter = self._sent_at.pop(move_id), self.target.meter
        meter.answered += 1
        if broadcast:
            meter.delays_ms.append(now_ms() - sent_at)
        else:
            meter.refused += 1


class RelayTable(Table):
    async def open(self, http: aiohttp.ClientSession) -> None:
        room = f"{self._rng.getrandbits(48):x}"
        for seat in range(SEATS):
            player = f"{self._rng.getrandbits(64):016x}"
            await self._join({"room": room, "player": player, "seat": seat})

    def _choose(self, seat: int) -> Json | None:
        return {"round": 1, "at": round(now_ms()), "do": "flip"}

    def _hear(self, seat: int, packet: bytes) -> None:
        if seat == 0:
            self._answered(msgspec.json.decode(packet)[1]["events"][0]["id"], broadcast=True)


class GameTable(Table):
    """Real games of `classic`, one after another, with no countdown to idle in."""

    def __init__(self, target: Target, rng: Random, people: int = SEATS, bots: int = 0) -> None:
        super().__init__(target, rng)
        self._people, self._bots = people, bots
        self._state: Json = {}
        self._clock_ahead = 0.0
        self._flips = [0] * people
        self.tokens: list[str] = []

    async def open(self, http: aiohttp.ClientSession) -> None:
        api = f"http://127.0.0.1:{self.target.port}/api"
        for seat in range(self._people):
            async with http.post(f"{api}/players", json={"name": f"Player {seat}"}) as answer:
                self.tokens.append((await answer.json())["token"])
        code = await self._create_room(http, api)
        for token in self.tokens:
            await self._join({"room": code, "token": token})
        for _ in range(self._bots):
            self._lines[0].emit("add_bot", {"level": "expert"})

    async def _create_room(self, http: aiohttp.ClientSession, api: str) -> str:
        """A node that is overloaded refuses, so this tries again as a person would."""
        host = {"Authorization": f"Bearer {self.tokens[0]}"}
        body = {"rules": {"countdown_s": 0, "target": 40}}
        async with asyncio.timeout(_BUSY_PATIENCE_S):
            while True:
                async with http.post(f"{api}/rooms", json=body, headers=host) as answer:
                    if answer.status != HTTPStatus.TOO_MANY_REQUESTS:
                        answer.raise_for_status()
                        return str((await answer.json())["code"])
                print("A room was refused: the node is overloaded")
                await asyncio.sleep(2)

    def _choose(self, seat: int) -> Json | None:
        state, line = self._state, self._lines[seat]
        if self.target.meter.dropped:
            return None  # the run is spoilt, and its reading says so
        if state["phase"] == "finished":
            if seat == 0:
                line.emit("rematch", {})
        elif state["phase"] != "playing":
            line.emit("ready", {"ready": True})
        elif self._flips[seat] == _FLIPS_BEFORE_A_VOTE:
            self._flips[seat] = 0
            line.emit("stuck", {})
        else:
            at = round(now_ms() + self._clock_ahead)
            return {"round": state["table"]["round"], "at": at, **self._move(seat)}
        return None

    def _move(self, seat: int) -> Json:
        move: Json = choose(self._state["table"], seat, self._state["rules"])
        self._flips[seat] = self._flips[seat] + 1 if move["do"] == "flip" else 0
        return move

    def _hear(self, seat: int, packet: bytes) -> None:
        if seat and not packet.startswith(b'["refused"'):
            return
        name, data = msgspec.json.decode(packet)
        if name == "refused":
            self._answered(data["id"], broadcast=False)
        elif name in ("state", "events"):
            self._clock_ahead = data["t"] - now_ms()
        if name == "state":
            was_playing = self._state.get("phase") == "playing"
            self.target.meter.rounds += was_playing and data["phase"] != "playing"
            self._state = data
        elif name == "events":
            for event in data["events"]:
                if event["type"] == "move":
                    self._apply(event)

    def _apply(self, event: Json) -> None:
        table = self._state["table"]
        table["layouts"][event["seat"]] = event["layout"]
        if event.get("to") == "dutch":
            table["dutch"][event["pile"] : event["pile"] + 1] = [event["card"]]
        if event["player"]:
            self._answered(event["id"], broadcast=True)


class FlipTable(GameTable):
    """Flips, which send what a relay does. Only a seat that is nudged to play a card plays one."""

    def _move(self, seat: int) -> Json:
        nudge = self._state["table"].get("nudge")
        return super()._move(seat) if nudge and seat in nudge["seats"] else {"do": "flip"}


class CrowdTable(GameTable):
    """A full lobby, in which everyone sends `claim` as fast as is allowed."""

    def __init__(self, target: Target, rng: Random) -> None:
        super().__init__(Target(target.port), rng, people=_CROWD)  # apart from the others' meter
        self.toggling = False
        self._asking = [False] * _CROWD

    @property
    def answered(self) -> int:
        return sum(line.accepted for line in self._lines)

    def _turn(self, seat: int, due: float) -> None:
        self._plan(seat, max(due + _CLAIM_EVERY_MS, now_ms()))
        asking = self._asking[seat] = self.toggling and not self._asking[seat]
        other = self._state["seats"][0 if seat else 1]["players"][0]["id"]
        self._lines[seat].emit("claim", {"player": other if asking else None}, ack=True)

    def _hear(self, seat: int, packet: bytes) -> None:
        if len(self._state.get("seats", ())) < 2:
            super()._hear(seat, packet)
