"""Firefox and WebKitGTK as Debian packages them, each through its own dialect of WebDriver.

Playwright drives only its own builds of these, and Debian has no geckodriver.
"""

import asyncio
import json
import os
import signal
import subprocess
from contextlib import asynccontextmanager, contextmanager, suppress
from itertools import count

import httpx
import psutil
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidHandshake

from tests.support.needs import need
from tests.support.ports import free_port
from tests.support.table import Table

WAIT_S = 90
ENTER = "\ue007"

# With no DNS, Firefox can reach nothing but the addresses that a test gives it.
_FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.disabledForTesting": True,
    "app.normandy.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "toolkit.telemetry.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "dom.push.connection.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


class Engine:
    """One tab. `evaluate` takes a function and its argument, as Playwright's does."""

    def __init__(self, goto, run, perform):
        self.goto = goto
        self._run = run
        self._perform = perform

    async def evaluate(self, function, argument=None):
        return json.loads(
            await self._run(f"JSON.stringify(({function})({json.dumps(argument)}) ?? null)")
        )

    async def until(self, function, argument=None):
        async with asyncio.timeout(WAIT_S):
            while not await self.evaluate(function, argument):  # noqa: ASYNC110
                await asyncio.sleep(0.1)

    async def until_shown(self, selector):
        await self.until("(selector) => !!document.querySelector(selector)", selector)

    async def type(self, text):
        keys = [{"type": way, "value": key} for key in text for way in ("keyDown", "keyUp")]
        await self._perform([{"type": "key", "id": "keyboard", "actions": keys}])

    async def drag(self, start, *path):
        """With no path, a click."""
        first, *rest = (
            {"type": "pointerMove", "x": round(spot["x"]), "y": round(spot["y"])}
            for spot in (start, *path)
        )
        down, up = ({"type": way, "button": 0} for way in ("pointerDown", "pointerUp"))
        await self._perform(
            [{"type": "pointer", "id": "mouse", "actions": [first, down, *rest, up]}]
        )


class EngineTable(Table):
    """Drags with the mouse, and flips with a key."""

    async def until(self, status):
        await self.page.until_shown(f".blitz[data-status={status}]")

    async def carry(self, start, end):
        halfway = {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}
        await self.page.drag(start, halfway, end)

    async def let_go(self):
        await self.page.until("() => !document.querySelector('.carried')")

    async def press(self, spot):
        if spot:
            await self.page.drag(spot)

    async def flip(self):
        await self.page.type("f")


@asynccontextmanager
async def firefox(folder):
    port = free_port()
    lines = [
        f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in _FIREFOX_PREFERENCES.items()
    ]
    (folder / "user.js").write_text("\n".join(lines))
    command = [need("firefox-esr"), "--headless", "--no-remote", "--profile", folder]
    with _running(
        [*command, "--remote-debugging-port", str(port)], folder, MOZ_CRASHREPORTER_DISABLE="1"
    ):
        socket = await _once_listening(
            lambda: connect(
                f"ws://127.0.0.1:{port}/session",
                proxy=None,
                open_timeout=None,
                ping_interval=None,
                max_size=None,
            )
        )
        ids = count()

        async def ask(method, **params):
            await socket.send(json.dumps({"id": next(ids), "method": method, "params": params}))
            answer = json.loads(await socket.recv())
            assert answer["type"] == "success", answer
            return answer["result"]

        async def run(expression):
            target = {"context": tab}
            ran = await ask(
                "script.evaluate", expression=expression, target=target, awaitPromise=False
            )
            assert ran["type"] == "success", ran
            return ran["result"]["value"]

        async with socket:
            await ask("session.new", capabilities={})
            tab = (await ask("browsingContext.create", type="tab"))["context"]
            yield Engine(
                lambda url: ask("browsingContext.navigate", context=tab, url=url, wait="complete"),
                run,
                lambda actions: ask("input.performActions", context=tab, actions=actions),
            )


@asynccontextmanager
async def webkit(folder):
    port = free_port()
    screen = [
        need("xvfb-run"),
        "--auto-servernum",
        "--server-args=-screen 0 1366x900x24 -nolisten tcp",
    ]
    command = [*screen, need("WebKitWebDriver"), "--host=127.0.0.1", f"--port={port}"]
    driver = httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", timeout=WAIT_S, trust_env=False)

    async def ask(path, **body):
        answer = await driver.post(path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    # Drawn without OpenGL, which a machine with no graphics card only imitates, slowly.
    with _running(command, folder, WEBKIT_DISABLE_COMPOSITING_MODE="1", NO_AT_BRIDGE="1"):
        async with driver:
            await _once_listening(lambda: driver.get("/status"))
            session = "/session/" + (await ask("/session", capabilities={}))["sessionId"]
            yield Engine(
                lambda url: ask(f"{session}/url", url=url),
                lambda code: ask(f"{session}/execute/sync", script=f"return {code}", args=[]),
                lambda actions: ask(f"{session}/actions", actions=actions),
            )


@contextmanager
def _running(command, folder, **settings):
    """With `folder` as its home, and no proxy or desktop of the user's."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "TMPDIR": str(folder)}
    with subprocess.Popen(command, env=environment | settings, stdin=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            family = [
                *psutil.Process(process.pid).children(recursive=True),
                psutil.Process(process.pid),
            ]
            for way in (signal.SIGTERM, signal.SIGKILL):
                for member in family:
                    with suppress(psutil.NoSuchProcess):
                        member.send_signal(way)
                _, family = psutil.wait_procs(family, timeout=3)


async def _once_listening(reach):
    async with asyncio.timeout(WAIT_S):
        while True:
            # Firefox listens a moment before it knows the path.
            with suppress(OSError, httpx.TransportError, InvalidHandshake):
                return await reach()
            await asyncio.sleep(0.2)
