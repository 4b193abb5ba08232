"""Drawing pages off the event loop that live rooms run on.

Light pages, scoresheets and replays have a thread each, so no kind waits for another.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from typing import Annotated, TypeVar
from weakref import WeakValueDictionary

from fastapi import Depends, Request
from starlette.requests import ClientDisconnect

from app.complaints import Complaint
from app.web.http.throttle import TooMany, address_of
from app.words.phrase import say

Done = TypeVar("Done")

PLACES = 500
PLACES_AN_ADDRESS = 100
LONGEST_WAIT_S = 25

_refused = Complaint(logging.getLogger(__name__), "page refused")


class Worker:
    """One thread, since each that is busy takes the interpreter from the loop in its turn."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix=name)

    async def __call__(self, job: Callable[[], Done]) -> Done:
        """Jobs queue, so never await this inside a transaction."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, job)


class _Queue:
    """One request at a time reads and draws its page. Addresses take turns."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._worker = Worker(name)
        self._places: Counter[str] = Counter()
        self._own_lines: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._line = asyncio.Lock()

    async def turn(self, request: Request) -> AsyncIterator[Worker]:
        address = address_of(request)
        if self._places[address] >= PLACES_AN_ADDRESS or self._places.total() >= PLACES:
            raise self._refusal()
        async with AsyncExitStack() as held:
            self._places[address] += 1
            held.callback(self._give_up_place, address)
            try:
                async with asyncio.timeout(LONGEST_WAIT_S):
                    for line in (self._own_lines.setdefault(address, asyncio.Lock()), self._line):
                        await held.enter_async_context(line)
                        if await request.is_disconnected():
                            raise ClientDisconnect
            except TimeoutError:
                raise self._refusal() from None
            yield self._worker

    def _give_up_place(self, address: str) -> None:
        self._places -= Counter([address])

    def _refusal(self) -> TooMany:
        _refused.note(f"too many {self._name} are waiting")
        return TooMany(say("Too many pages are being asked for. Try again in a moment."), 5)


off_loop = Worker("pages")

# A route that takes one of these does not begin, and so loads nothing, until its turn has come.
SheetTurn = Annotated[Worker, Depends(_Queue("scoresheets").turn, scope="function")]
ReplayTurn = Annotated[Worker, Depends(_Queue("replays").turn, scope="function")]
