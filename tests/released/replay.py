"""Does again what a scene did, and tells how today's answers fall short of the release's."""

import asyncio
import time
from collections import Counter

from tests.released.cast import cast_at
from tests.released.compare import Comparison, translate
from tests.released.corrections import CORRECTIONS, corrected
from tests.released.transcript import kind_of

PATIENCE_S = 15
_PATIENCE_ONCE_FAILED_S = 0.7
_MOST_FAULTS = 40


class Patience:
    """Scenes that are replayed together share one. After a fault, waiting only delays the news."""

    def __init__(self):
        self.seconds = PATIENCE_S
        self.faults_left = _MOST_FAULTS

    def spend(self, faults):
        self.seconds = _PATIENCE_ONCE_FAILED_S
        self.faults_left -= faults


async def replay(server, scene, ids=(), corrections=CORRECTIONS, patience=None):
    """A line for each fault. `ids` are those that the database holds, which must not change."""
    faults, patience = [], patience or Patience()
    async with cast_at(server) as cast:
        run = _Replay(cast, scene, {each: each for each in ids}, patience)
        for line, step in scene.steps.items():
            run.corrections = [
                c for c in corrections if c.release == scene.release and line in c.lines
            ]
            try:
                found = await run.take(step)
            except Exception as error:
                error.add_note("\n".join([f"at {scene.release}:{line}, after:", *faults]))
                raise
            what = step.get("http") or step.get("command") or list(step)[1]
            faults += [f"{scene.release}:{line} ({step['who']}: {what}) {f}" for f in found]
            if patience.faults_left <= 0:
                break
    return faults


class _Replay:
    def __init__(self, cast, scene, ids, patience):
        self._cast = cast
        self._ids = ids
        self._patience = patience
        self._stored = False
        self._states_read = Counter()
        self._others_read = Counter()
        # Kinds of message that have been added since are passed over, as a program would.
        heard = (each for step in scene.steps.values() for each in step.get("heard", {}).values())
        self._known = {kind_of(message) for each in heard for message in each} - {"state"}
        self.corrections = []

    async def take(self, step):
        self._stored = step.get("stored", False)
        faults = await self._act(step)
        for who, messages in step.get("heard", {}).items():
            for name, data in messages:
                hear = self._hear_state if name == "state" else self._hear_next
                faults += await hear(who, name, data)
        for who in step.get("closed", ()):
            faults += await self._see_closed(who)
        return faults

    async def _act(self, step):
        who, request = step["who"], translate(corrected(step, "step", self.corrections), self._ids)
        device = self._cast.device(who)

        async def ask():
            answer = await self._cast.perform(request)
            path = "answer.refusal" if "connect" in step else "answer"
            return [self._compare(path, step.get("answer"), answer)]

        # The database trails behind a room, so reading it may take more than one try.
        again = step.get("http", "").startswith("GET") and not self._stored
        faults = await self._soon(ask, "", again)
        owed = "command" in step and any(
            m[0] == "state" for m in step.get("heard", {}).get(who, ())
        )
        if owed and len(device.messages("state")) == self._states_read[who]:
            faults.append("the acknowledgement came before the state")
        return faults

    async def _hear_state(self, who, name, then):
        """Any number of other states may come first."""
        path, tried = f"{who}.state", []

        async def look():
            states = self._cast.device(who).messages(name)[self._states_read[who] + len(tried) :]
            for state in states:
                tried.append(self._compare(path, then, state))
                if not tried[-1].faults:
                    break
            return tried[-1:]

        faults = await self._soon(look, f"{path} never came")
        self._states_read[who] += len(tried)
        return faults

    async def _hear_next(self, who, name, then):
        path = f"{who}.{name}"

        def unread():
            heard = self._cast.device(who).heard
            return [m for m in heard if kind_of(m) in self._known][self._others_read[who] :]

        async def look():
            return [self._compare(path, then, data) for _, data in unread()[:1]]

        faults = await self._soon(look, f"{path} never came")
        if unread():
            if (name_now := unread()[0][0]) != name:
                faults.insert(0, f"{path} was due, and {name_now} came")
            self._others_read[who] += 1
        return faults

    async def _see_closed(self, who):
        async def look():
            return [self._compare(f"{who}.connected", False, self._cast.device(who).connected)]

        return await self._soon(look, "")

    def _compare(self, path, then, now):
        then = corrected(then, path, self.corrections)
        return Comparison(self._ids, self._stored).check(path, then, now)

    async def _soon(self, look, otherwise, again=True):
        """Looks until there is a comparison with no faults. Returns the last one's faults."""
        began = time.monotonic()
        found = await look()
        while again and (not found or found[0].faults):
            waited = time.monotonic() - began
            if waited > self._patience.seconds:
                break
            await asyncio.sleep(0.01 + waited / 4)  # or the asking would swamp the server
            found = await look()
        faults = found[0].faults if found else [otherwise]
        if found:
            self._ids = found[0].ids
        if faults:
            self._patience.spend(len(faults))
        return faults
