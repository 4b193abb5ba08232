"""Chromium, through Playwright's async API, so that socket clients can play in the same test.

The tests share one browser, and each device is a fresh context in it. A browser belongs to the
event loop that started it, so every test and async fixture here runs on the session's loop.
"""

import asyncio
import inspect
from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from tests.support.client import party_at
from tests.support.needs import need
from tests.support.programs import find
from tests.support.stacked import StackedServer

WAIT_MS = 30_000
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

expect.set_options(timeout=WAIT_MS)


@pytest.hookimpl(tryfirst=True)
def pytest_pycollect_makeitem(obj):
    if inspect.iscoroutinefunction(obj) and obj.__name__.startswith("test_"):
        pytest.mark.asyncio(loop_scope="session")(obj)


@pytest.fixture(scope="session")
def stacked(tmp_path_factory):
    """A shared server whose next deal a test can choose."""
    with StackedServer(tmp_path_factory.mktemp("stacked")) as running:
        yield running
        assert "Traceback" not in running.log


@pytest_asyncio.fixture(loop_scope="session")
async def party(server):
    async with party_at(server.url) as clients:
        yield clients


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def launch():
    """`await launch(*flags)`: the Chromium with those flags, started when first asked for."""
    # The shell is Chromium without its tabs and toolbar, which cost more than a page does.
    program, browsers = find("chromium-headless-shell") or need("chromium"), {}

    async def launch(*flags):
        if flags not in browsers or not browsers[flags].is_connected():
            browsers[flags] = await playwright.chromium.launch(
                executable_path=program, args=[*_QUIET, *flags]
            )
        return browsers[flags]

    async with async_playwright() as playwright:
        yield launch
        for browser in browsers.values():
            await browser.close()


@pytest.fixture
def browser_flags():
    """A test that needs more of Chromium's flags takes this as a parameter."""
    return []


@pytest_asyncio.fixture(loop_scope="session")
async def browser(launch, browser_flags):
    browser = await launch(*browser_flags)
    yield browser
    for context in browser.contexts:
        await context.close()


@pytest_asyncio.fixture(autouse=True, loop_scope="session")
async def no_task_outlives_its_test():
    earlier = asyncio.all_tasks()
    yield
    for left_over in asyncio.all_tasks() - earlier - {asyncio.current_task()}:
        left_over.cancel()


@pytest_asyncio.fixture(loop_scope="session")
async def new_page(browser):
    """`await new_page(server.url, "Ana", phone=True)`: a device of its own, named if asked.

    Other keywords are Playwright's context options. A script error, or anything that the
    content security policy blocks, fails the test.
    """
    faults = []

    def note(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    async def new_page(url, name=None, phone=False, **options):
        context = await browser.new_context(base_url=url, **(PHONE if phone else LAPTOP) | options)
        context.set_default_timeout(WAIT_MS)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("console", note)
        if name:
            assert (await context.request.post("/api/players", data={"name": name})).ok
        return await context.new_page()

    yield new_page
    assert not faults


@pytest.fixture
def axe():
    """`assert await axe(page) == []`"""

    async def violations(page):
        if not await page.evaluate("'axe' in window"):
            await page.evaluate(AXE.read_text())
        # Every rule runs. It is spared only describing each element that passes.
        found = await page.evaluate(
            "axe.run({preload: false, resultTypes: ['violations']}).then((run) => run.violations)"
        )
        return [(rule["id"], node["html"]) for rule in found for node in rule["nodes"]]

    return violations
