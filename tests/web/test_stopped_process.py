import asyncio
import os
import signal

from tests.support.client import Client
from tests.support.stacked import StackedServer

APART_MS = 100
STALL_S = 0.6  # longer than `fair_ms` and `APART_MS` together


async def test_the_faster_hand_wins_a_race_run_while_the_server_is_stopped(tmp_path):
    with StackedServer(tmp_path) as server:
        server.stack("R1 R2", "R2")
        ana, ben = [await Client(server.url, name).sign_up() for name in ("Ana", "Ben")]
        code = await ana.create_room(countdown_s=0)
        for player in (ana, ben):
            await player.join(code)
        await ana.do("start")
        await ben.until_phase("playing")
        await ana.move(do="play", card="R1", to="dutch")

        clock, pid = asyncio.get_running_loop().time, server.process.pid
        asked = clock()
        await ana.do("sync")
        os.kill(pid, signal.SIGSTOP)
        os.waitpid(pid, os.WUNTRACED)  # noqa: ASYNC222 (at once)
        stopped_by = round(ana.state["t"] + (clock() - asked) * 1000)
        slower = await ana.send_move(do="play", card="R2", to="dutch", at=stopped_by + APART_MS)
        await ana.socket.eio.queue.join()
        faster = await ben.send_move(do="play", card="R2", to="dutch", at=stopped_by)
        await ben.socket.eio.queue.join()
        await asyncio.sleep(STALL_S + clock() - asked)
        os.kill(pid, signal.SIGCONT)

        won = await ben.until(lambda: ben.answers.get(faster))
        lost = await ana.until(lambda: ana.answers.get(slower))
        # Exact stamps are checked on a fake clock, in tests/rooms/test_timestamp_order.py.
        assert won.get("type") == "move", won
        assert stopped_by <= won["at"] < stopped_by + APART_MS
        assert lost["margin_ms"] > 0
        for player in (ana, ben):
            await player.close()
