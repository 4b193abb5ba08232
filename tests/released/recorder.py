"""Writes down what the people in a scene do, and what the server answers."""

import asyncio
import itertools
from collections import Counter

from tests.released.transcript import Scene, kind_of
from tests.support.client import QUICK

SHORT = QUICK | {"posts": 3, "blitz_size": 3}

# A recording cannot know what to wait for, so it waits out the longest hold and the journal.
_QUIET_S = 0.25
_WRITTEN_S = 1.0
_BY_CHANCE = ("probe", "pings")


class Recorder:
    def __init__(self, cast, name):
        self.cast = cast
        self.scene = Scene(name)
        self.people = {}
        self.stored = False
        self._read = Counter()
        self._unwritten = False

    def __getitem__(self, name):
        if name not in self.people:
            self.people[name] = Person(self, name)
        return self.people[name]

    async def player(self, name, device=None):
        person = self[device or name]
        person.id = (await person.http("POST /api/players", 201, name=name))["id"]
        return person

    async def lobby(self, *names, game="blitz", preset=None, **rules):
        """New players in a new room, the first its host."""
        people = [await self.player(name) for name in names]
        await self.gather(*people, game=game, preset=preset, **rules)
        return people

    async def gather(self, *people, game="blitz", preset=None, **rules):
        room = await people[0].http("POST /api/rooms", 201, game=game, preset=preset, rules=rules)
        for person in people:
            await person.join(room["code"])

    async def step(self, step, until=None):
        devices = self.cast.devices
        if "http" in step and self._unwritten:
            await asyncio.sleep(_WRITTEN_S)
        self._unwritten = "http" not in step and "token" not in step
        connected = [who for who, device in devices.items() if device.connected]
        answer = await self.cast.perform(step)
        if until:
            await devices[step["who"]].until(until)
        if not step.get("http", "").startswith("GET"):
            await self._settle()
        left = step["who"] if "disconnect" in step else None
        outcome = {
            "answer": answer,
            "heard": {who: heard for who in devices if (heard := self._news(who))},
            "closed": [who for who in connected if not devices[who].connected and who != left],
            "stored": self.stored,
        }
        steps = self.scene.steps
        steps[len(steps)] = step | {key: value for key, value in outcome.items() if value}
        return answer

    async def _settle(self):
        devices = self.cast.devices.values()
        if any(device.socket for device in devices):
            await asyncio.sleep(_QUIET_S)
        for device in [device for device in devices if device.connected]:
            await device.ask("alive")
            await device.until(lambda device=device: device.state["saved"])

    def _news(self, who):
        heard = self.cast.devices[who].heard
        news, self._read[who] = heard[self._read[who] :], len(heard)
        states = [message for message in news if message[0] == "state"]
        return [m for m in news if kind_of(m) not in ("state", *_BY_CHANCE)] + states[-1:]


class Person:
    """Each act says how it should come out, so that a scene covers what it was meant to."""

    def __init__(self, recorder, name):
        self._recorder = recorder
        self._name = name
        self._move_ids = itertools.count(1)
        self.device = recorder.cast.device(name)
        self.id = self.code = None

    @property
    def state(self):
        return self.device.state

    async def _step(self, until=None, **step):
        return await self._recorder.step({"who": self._name, **step}, until)

    async def hold(self, token):
        await self._step(token=token)

    async def http(self, request, status=200, /, **body):
        answer = await self._step(http=request, **{"body": body} if body else {})
        assert answer["status"] == status, (request, answer)
        return answer.get("body")

    async def get(self, *paths):
        return [await self.http(f"GET {path}") for path in paths][-1]

    async def join(self, code, refused=None):
        self.code = code
        if self.device.connected:
            await self.go()
        answer = await self._step(connect={"room": code})
        assert (answer and answer["message"]) == refused, answer

    async def go(self):
        await self._step(disconnect=True)

    async def do(self, command, /, **body):
        ack = await self._step(command=command, body=body)
        assert "error" not in ack, (command, ack)

    async def move(self, do, **fields):
        round_ = self.device.table["round"] if self.device.table else 0
        move = {"id": next(self._move_ids), "round": round_, "do": do, **fields}
        await self._step(move=move)
        assert not self.device.messages("refused"), move

    async def play(self, cards):
        for card in cards.split():
            await self.move("play", card=card, to="dutch")

    async def wait(self, until):
        await self._step(until, wait=True)

    async def operate(self, *arguments):
        await self._step(operator=arguments)

    async def link(self, other):
        """Makes the other device this player's."""
        secret = (await self.http("POST /api/players/me/links", 201))["url"].partition("#")[2]
        await other.http("POST /api/links/preview", secret=secret)
        await other.http("POST /api/links/use", secret=secret)
