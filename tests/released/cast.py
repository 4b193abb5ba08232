"""The devices of one scene. Recording and replaying both act through this."""

import asyncio
import subprocess
import sys
from collections import Counter
from contextlib import asynccontextmanager

from tests.released.transcript import BLITZ_DECK, DUEL_DECK, SETTINGS
from tests.support.client import Refused, party_at
from tests.support.greedy import PACE_S
from tests.support.stacked import StackedServer

_HEADERS = ("location", "retry-after", "www-authenticate")
_BURST = 30  # messages that a connection sends before it slows to the server's rate


def stacked_server(folder, *arguments, **settings):
    server = StackedServer(folder, *arguments, **SETTINGS | settings)
    server.stack(BLITZ_DECK, again=True, duel=DUEL_DECK)
    return server


@asynccontextmanager
async def cast_at(server):
    async with party_at(server.url) as party:
        yield Cast(server, party)


class Cast:
    def __init__(self, server, party):
        self._server = server
        self._party = party
        self._sent = Counter()
        self.devices = {}

    def device(self, who):
        if who not in self.devices:
            self.devices[who] = self._party.stranger(who)
        return self.devices[who]

    async def perform(self, step):
        """Returns the answer, if this kind of step has one."""
        device = self.device(step["who"])
        match step:
            case {"token": token}:
                device.token = token
            case {"http": request}:
                return await _ask(device, request, step.get("body"))
            case {"connect": auth}:
                device.echoes = False  # so that no ping is ever known
                try:
                    await device.connect("/socket.io", {"token": device.token} | auth)
                except Refused as refusal:
                    return refusal.packet
            case {"disconnect": True}:
                await device.disconnect()
            case {"command": name, "body": body}:
                await self._keep_pace(device)
                return await device.ask(name, **body)
            case {"move": move}:
                await self._keep_pace(device)
                await device.socket.emit("move", move)
            case {"operator": arguments}:
                await asyncio.to_thread(self._operate, arguments)
        return None

    def _operate(self, arguments):
        command, server = [sys.executable, "-m", "app", *arguments], self._server
        subprocess.run(command, env=server.environment, cwd=server.folder, check=True)

    async def _keep_pace(self, device):
        self._sent[device] += 1
        if self._sent[device] > _BURST:
            await asyncio.sleep(PACE_S)


async def _ask(device, request, body):
    headers = {"Authorization": f"Bearer {device.token}"} if device.token else {}
    response = await device.http.request(*request.split(), json=body, headers=headers)
    device.http.cookies.clear()
    answer = {"status": response.status_code}
    answer |= {name: response.headers[name] for name in _HEADERS if name in response.headers}
    if cookie := response.headers.get("set-cookie"):
        answer["cookie"] = cookie.partition("=")[0]
    if response.content:
        answer["type"] = response.headers["content-type"].partition(";")[0]
    # A page may look different. It only has to be there.
    if answer.get("type") == "text/csv":
        answer["body"] = response.text
    elif answer.get("type") == "application/json":
        answer["body"] = response.json()
        device.token = answer["body"].get("token", device.token)
    return answer
