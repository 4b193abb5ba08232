"""The event loop that each system gets."""

import asyncio
import sys
from collections.abc import Coroutine


def run(job: Coroutine[None, None, None]) -> None:
    if sys.platform == "win32":
        # The default Proactor loop closes its listener for good when one accept fails.
        new_loop = asyncio.SelectorEventLoop
    else:
        from uvloop import new_event_loop as new_loop
    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(job)
