"""The real server, noting in the file $PAUSES each time that its loop is held up."""

import asyncio
import gc
import os
import time
from typing import Any

from app.cli import cli
from app.process import server

_LOOK_EVERY_S = 0.002
_WORTH_NOTING_S = 0.005


class Watch:
    """Each line is a kind, a time, and seconds by the clock and of this thread's CPU."""

    def __init__(self, file: int) -> None:
        self._file = file
        self._looked = self._collecting = _times()

    def look(self) -> None:
        if time.monotonic() - self._looked[0] > _WORTH_NOTING_S:
            self._note("pause", self._looked)
        self._looked = _times()
        asyncio.get_running_loop().call_later(_LOOK_EVERY_S, self.look)

    def on_collection(self, phase: str, about: dict[str, int]) -> None:
        if phase == "start":
            self._collecting = _times()
        else:
            self._note("full" if about["generation"] == 2 else "young", self._collecting)

    def _note(self, kind: str, since: tuple[float, float]) -> None:
        now, cpu = _times()
        os.write(self._file, f"{kind} {now} {now - since[0]} {cpu - since[1]}\n".encode())


def _times() -> tuple[float, float]:
    return time.monotonic(), time.thread_time()


async def serve_watched(*arguments: Any, serve: Any = server.serve) -> None:
    watch = Watch(os.open(os.environ["PAUSES"], os.O_WRONLY | os.O_APPEND))
    gc.callbacks.append(watch.on_collection)
    watch.look()
    await serve(*arguments)


if __name__ == "__main__":
    server.serve = serve_watched  # type: ignore[assignment]
    cli(prog_name="blitz-table")
