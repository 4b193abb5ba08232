"""python -m bench.load [TRIAL ...] [--scale 0.2]: all trials take about 50 minutes. Linux only."""

import argparse
import asyncio
import gc
import resource

import uvloop

from bench.load.rig import rigged
from bench.load.trials import TRIALS

_LONGEST_TRIAL_S = 1500


async def run(names: list[str], scale: float) -> None:
    for name in names:
        print(f"== {name}", flush=True)
        async with asyncio.timeout(_LONGEST_TRIAL_S * max(1, scale)), rigged() as rig:
            await TRIALS[name](rig, scale)
        gc.collect()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="*", metavar="TRIAL", help=", ".join(TRIALS))
    parser.add_argument("--scale", type=float, default=1, help="of each measurement's length")
    arguments = parser.parse_args()
    if unknown := set(arguments.trials) - set(TRIALS):
        parser.error(f"no such trial: {', '.join(unknown)}")
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # the generator's own pauses would be charged to the server
    uvloop.run(run(arguments.trials or list(TRIALS), arguments.scale))


main()
