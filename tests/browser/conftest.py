"""Chromium, through Playwright's async API, so that socket clients can play in the same test."""

from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.needs import need
from tests.support.stacked import StackedServer

WAIT_MS = 30_000
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

expect.set_options(timeout=WAIT_MS)


@pytest.fixture(scope="session")
def stacked(tmp_path_factory):
    """A shared server whose next deal a test can choose."""
    with StackedServer(tmp_path_factory.mktemp("stacked")) as running:
        yield running
        assert "Traceback" not in running.log


@pytest.fixture
def browser_flags():
    """A test that needs more of Chromium's flags takes this as a parameter."""
    return []


@pytest.fixture
async def browser(browser_flags):
    chromium = need("chromium")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=chromium, args=[*_QUIET, *browser_flags]
        )
        yield browser
        await browser.close()


@pytest.fixture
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
        await page.evaluate(AXE.read_text())
        found = await page.evaluate("axe.run({preload: false}).then((run) => run.violations)")
        return [(rule["id"], node["html"]) for rule in found for node in rule["nodes"]]

    return violations
