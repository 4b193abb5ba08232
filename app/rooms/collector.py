"""When Python looks for garbage. A full search stops every room for as long as it takes."""

import asyncio
import gc
import sys

_GROWTH = 1.2
_CHECK_EVERY_S = 5
_NEVER = 2**31 - 1


async def collect_when_grown() -> None:
    """Left alone, Python would search everything several times a minute, and find little."""
    gc.freeze()  # all that was imported is here to stay
    gc.set_threshold(700, 3, _NEVER)
    gc.enable()
    least = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(_CHECK_EVERY_S)
        if sys.getallocatedblocks() > least * _GROWTH:
            gc.collect()
            least = sys.getallocatedblocks()
        else:
            least = min(least, sys.getallocatedblocks())
