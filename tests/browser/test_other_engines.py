"""A guest takes an invitation and wins a round, in each browser engine that is not Chromium's."""

import pytest

from tests.support.client import QUICK, party_at
from tests.support.engines import ENTER, EngineTable, firefox, webkit

# Going out takes a build, a flip, and plays from the Blitz pile, a post pile and the waste.
WINNABLE = "R2 G8 Y10 | R1 B7 R4 R5 Y4 | G5 B9 R3"

_NOTE_FAULTS = """() => {
  window.faults = [];
  for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(kind, (e) => faults.push(String(e.message ?? e.reason ?? e.blockedURI)));
  }
}"""


@pytest.mark.timeout(400)
@pytest.mark.parametrize("engine", [firefox, webkit])
async def test_a_round_is_played(engine, stacked, tmp_path):
    async with engine(tmp_path) as page, party_at(stacked.url) as party:
        [ana] = await party.lobby("Ana", **QUICK, blitz_size=5, posts=3)
        await page.goto(f"{stacked.url}/r/{ana.code}")
        await page.evaluate(_NOTE_FAULTS)
        table = EngineTable(page)
        await page.until_shown(".door input")
        await table.press(await table.spot(".door input"))
        await page.type(f"ben{ENTER}")
        await page.until_shown(".lobby")

        stacked.stack("Y9 B6 G2 | G10 G3 Y8 B10 G9", WINNABLE)
        await ana.do("start")
        await table.play_round()
        await ana.until_phase("scores")
        await page.until_shown(".screen table")

        assert ana.state["last_round"]["ended"] == "blitz"
        assert [seat["name"] for seat in ana.state["seats"] if seat["total"] > 0] == ["ben"]
        assert await page.evaluate("() => faults") == []
