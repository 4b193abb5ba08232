"""The room page's weight, and how the table keeps up on a slow phone: `python -m bench.table`.

A touch phone with its CPU throttled plays by drags against seven expert bots on a real server.
"""

import asyncio
import math
import os
import shutil
import statistics
import tempfile
from typing import Any

from playwright.async_api import Browser, Page, Request, ViewportSize, async_playwright

from tests.support.client import QUICK, party_at
from tests.support.greedy import choose
from tests.support.server import Server
from tests.support.table import MIDDLE, MINE, Table, own

PHONE: ViewportSize = {"width": 390, "height": 844}
THROTTLE = 4
DROPS = 60
FRAME_MS = 17
DROP_MS = 50
MOVES_A_DRAG = 45
RULES = {"building": "boy_girl", "empty_post": "blitz"}
PAGE_CORE, *OTHER_CORES = sorted(os.sched_getaffinity(0), reverse=True)

# A drop is timed by the browser's own Event Timing, from the touch to the frame being on screen.
# That reports nothing under 16 ms. The piles are redrawn in a later frame, which is timed to the
# start of the one after it. The next card counts as uncovered in the first frame only if the very
# picture that ends up on top of its pile was on show by then.
TIMERS = """() => {
  window.timed = {frames: [], drops: []};
  let last = null, down = false;
  addEventListener("pointerdown", () => { down = true; }, {capture: true});
  const carried = document.getElementsByClassName("carried");
  const next = document.getElementsByClassName("blitz-next");
  requestAnimationFrame(function frame(now) {
    const held = down && carried.length > 0;
    if (held && last !== null) timed.frames.push(now - last);
    last = held ? now : null;
    requestAnimationFrame(frame);
  });
  addEventListener("pointerup", ({timeStamp}) => {
    down = false;
    if (!document.querySelector(".lit")) return;
    const drop = {at: timeStamp, ms: 16};
    timed.drops.push(drop);
    const pile = carried[0].parentElement;
    const picture = (print) => print?.style.backgroundImage;
    let early;
    requestAnimationFrame(() => {
      const lying = pile.querySelectorAll(".blitz-card:not(.carried) > .blitz-print");
      early = [...lying, ...[...next].filter(({style}) => style.transform)].map(picture);
    });
    const once = (Observer, then, ...watch) =>
      new Observer((_, self) => { self.disconnect(); then(); }).observe(...watch);
    const drawn = () => { drop.redrawn = performance.now() - timeStamp; };
    once(MutationObserver, () => {
      const top = picture(pile.querySelector("[data-card]:last-child > .blitz-print"));
      if (top) drop.uncovered = early?.includes(top) ? "ms" : "redrawn";
      once(ResizeObserver, () => requestAnimationFrame(drawn), document.body);
    }, carried[0], {attributeFilter: ["class"]});
  }, {capture: true});
  new PerformanceObserver((list) => {
    for (const {name, startTime, duration} of list.getEntries()) {
      const drop = timed.drops.find(({at}) => name === "pointerup" && Math.abs(at - startTime) < 1);
      if (drop) drop.ms = duration;
    }
  }).observe({type: "event", durationThreshold: 16});
}"""

# The browser plays these itself, one a frame. DevTools would stamp each touch and then hold it
# for a frame or two before the page could hear of it.
GESTURE = """(actions) => new Promise((done) =>
  chrome.gpuBenchmarking.pointerActionSequence([{source: "touch", actions}], done))"""

# Throttling is relative, so a figure means little without the pace of the machine behind it.
PACE = """() => {
  const line = document.body.appendChild(document.createElement("div"));
  const began = performance.now();
  for (let i = 0; i < 5000; i++) {
    line.textContent = i;
    line.offsetWidth;
  }
  return performance.now() - began;
}"""


async def slow_down(browser: Browser, page: Page, rate: int) -> None:
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
    # The throttle also multiplies the time that the page's thread waits for a core, so it gets one
    # to itself. This comes second, or the throttle's own thread would be born on that core.
    system = await browser.new_browser_cdp_session()
    for process in (await system.send("SystemInfo.getProcessInfo"))["processInfo"]:
        if process["type"] == "renderer":
            os.sched_setaffinity(process["id"], {PAGE_CORE})


async def pace(browser: Browser, rate: int) -> float:
    page = await browser.new_page()
    await slow_down(browser, page, rate)
    ms: float = await page.evaluate(PACE)
    await page.close()
    return ms


async def paces(browser: Browser) -> list[tuple[float, float]]:
    return [(await pace(browser, 1), await pace(browser, THROTTLE)) for _ in range(3)]


async def phone(browser: Browser, url: str, name: str) -> Page:
    context = await browser.new_context(
        base_url=url,
        viewport=PHONE,
        device_scale_factor=2,
        has_touch=True,
        is_mobile=True,
    )
    await context.request.post("/api/players", data={"name": name})
    return await context.new_page()


async def weigh(browser: Browser, party: Any, whole: bool) -> tuple[int, int]:
    """Every byte of every response, with headers, from a cold cache by the lobby to the deal:
    with Brotli, and with gzip.

    Nothing can be fetched once the host has pressed Deal, so the cards show without it. With
    `whole` it can, and what the page fetches ahead of need when it is idle counts too.
    """
    [host] = await party.lobby("Host")
    page = await phone(browser, party.url, "Ana")
    if not whole:
        await page.add_init_script("window.requestIdleCallback = () => 0")
    devtools = await page.context.new_cdp_session(page)
    sizes: list[int] = []
    devtools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    await devtools.send("Network.enable")
    finished: list[Request] = []
    page.on("requestfinished", lambda request: finished.append(request))
    await page.goto(f"/r/{host.code}", wait_until="networkidle")
    await host.until(lambda: len(host.state["seats"]) == 2)
    if not whole:
        await page.route("**/*", lambda request: request.abort())
    await host.do("start")
    await page.locator("[data-card]").first.wait_for()
    if whole:
        await Table(page).until("playing")
    brotli = gzip = sum(sizes)
    # Chromium cannot be made to ask for gzip on localhost, so those files are fetched again.
    for request in finished[:]:
        response = await request.response()
        if response and response.headers.get("content-encoding") == "br":
            again = await host.http.get(request.url, headers={"Accept-Encoding": "gzip"})
            gzip += int(again.headers["content-length"]) - int(response.headers["content-length"])
    await page.context.close()
    return brotli, gzip


async def drag(table: Table, start: dict[str, float], end: dict[str, float]) -> None:
    """Three quarters of a second, swinging from side to side on the way."""
    actions: list[dict[str, Any]] = [{"name": "pointerDown", **start}]
    for step in range(1, MOVES_A_DRAG + 1):
        part = step / MOVES_A_DRAG
        x, y = (start[axis] + (end[axis] - start[axis]) * part for axis in "xy")
        x = min(max(x + 60 * math.sin(2 * math.pi * part), 1), PHONE["width"] - 1)
        actions.append({"name": "pointerMove", "x": x, "y": y})
    await table.page.evaluate(GESTURE, [*actions, {"name": "pointerUp"}])


async def play(table: Table, host: Any) -> None:
    while await table.page.evaluate("timed.drops.length") < DROPS:
        shown = await table.read()
        if host.phase in ("scores", "finished"):
            await host.ask("rematch")
            await host.do("start")
            await table.until("playing")
        elif shown["status"] == "playing":
            move = choose({"dutch": shown["dutch"], "layouts": [shown]}, 0, RULES)
            if move["do"] == "play":
                target = f"{MINE} [data-zone=post]" if "pile" in move else MIDDLE
                start = await table.spot(own(move["card"]))
                end = await table.spot(target, move.get("pile", 0))
                if start and end:
                    await drag(table, start, end)
            else:
                await table.flip()
        await asyncio.sleep(0.1)


def report(name: str, times: list[float], aim_ms: int) -> None:
    median, tail = (
        statistics.median(times),
        statistics.quantiles(times, n=20, method="inclusive")[-1],
    )
    quick = sum(ms < aim_ms for ms in times) / len(times)
    print(
        f"{name}: {len(times)}, {quick:.1%} under {aim_ms} ms, median {median:.1f} ms, "
        f"95th percentile {tail:.1f} ms, slowest {max(times):.1f} ms"
    )


async def measure(url: str) -> None:
    async with party_at(url) as party, async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--enable-gpu-benchmarking"]
        )
        for moment, whole in (("to the deal", False), ("once it is playing", True)):
            brotli, gzip = await weigh(browser, party, whole)
            print(f"Room page {moment}: {brotli:,} bytes with Brotli, {gzip:,} with gzip")

        paced = await paces(browser)
        [host] = await party.lobby("Host", **QUICK, blitz_size=15, target=500, max_rounds=100)
        await host.do("stand")
        page = await phone(browser, url, "Ana")
        await page.goto(f"/r/{host.code}")
        await host.until(lambda: host.state["seats"])
        for _ in range(7):
            await host.do("add_bot", level="expert")
        # Any player has tapped something in the lobby, which is what turns the sound on.
        await page.get_by_role("heading").first.tap()
        await host.do("start")
        await slow_down(browser, page, THROTTLE)
        await page.evaluate(TIMERS)
        await play(Table(page, "touch"), host)
        timed = await page.evaluate("timed")
        await page.context.close()
        paced += await paces(browser)
        await browser.close()

    free, slow = map(statistics.median, zip(*paced, strict=True))
    print(f"5,000 layouts: {free:.0f} ms unthrottled, {slow / free:.1f} times that throttled")
    report("Frames during drags", timed["frames"], FRAME_MS)
    drops = [drop for drop in timed["drops"] if "redrawn" in drop]
    report("Drops", [drop["ms"] for drop in drops], DROP_MS)
    uncovered = [drop[drop["uncovered"]] for drop in drops if "uncovered" in drop]
    report("Next card uncovered", uncovered, DROP_MS)
    report("Piles redrawn", [drop["redrawn"] for drop in drops], DROP_MS)


if __name__ == "__main__":
    os.sched_setaffinity(0, OTHER_CORES or {PAGE_CORE})
    with tempfile.TemporaryDirectory() as folder, Server(f"sqlite:///{folder}/db") as server:
        asyncio.run(measure(server.url))
