"""A scorepad, as a scene's keeper writes on it. Its seats' ids are their places."""

import secrets


class Pad:
    def __init__(self, keeper):
        self.keeper = keeper
        self.path = f"/api/scorepads/{secrets.token_urlsafe(16)}"
        self._stored = {"setup": None, "rounds": []}

    @classmethod
    async def start(cls, keeper, *names, **setup):
        pad = cls(keeper)
        await pad.set_up(seats=cls.seats(*names), **setup)
        return pad

    @staticmethod
    def seats(*names):
        return [{"id": str(place), "name": name} for place, name in enumerate(names)]

    @staticmethod
    def counts(*counts):
        keys = ("dutch", "blitz_left", "piles")
        return {
            str(n): dict(zip(keys, each, strict=False)) for n, each in enumerate(counts) if each
        }

    async def set_up(self, **fields):
        was = self._stored["setup"]
        await self._send(setup={"was": was, "now": (was or {}) | fields})

    async def add(self, *counts, **entry):
        rounds = self._stored["rounds"]
        id_, after = f"round-{len(rounds) + 1}", rounds[-1]["id"] if rounds else None
        now = {"counts": self.counts(*counts), **entry}
        await self._send(round={"id": id_, "was": None, "now": now, "after": after})
        return id_

    async def change(self, id_, **fields):
        was = next(each["entry"] for each in self._stored["rounds"] if each["id"] == id_)
        await self._send(round={"id": id_, "was": was, "now": was | fields})

    async def _send(self, **change):
        request = f"POST {self.path}/changes"
        self._stored = await self.keeper.http(request, id=secrets.token_hex(8), **change)
