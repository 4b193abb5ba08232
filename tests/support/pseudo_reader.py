"""Works a page in the pseudo-language, by its English messages, and notes text that leaks."""

import re
from pathlib import Path

from playwright.async_api import expect

from app.web.language import COOKIE
from app.words.offered import own_names
from scripts.words.pseudo import CODE, KEPT, disguised

# Tests name their people in another script, so a name needs no exception.
_NO_WORDS = [
    "Blitz Table",
    *own_names().values(),  # in the language switch
    r"Bot \d",  # the bots of `past_game`
    r"(https?://)?127\.0\.0\.1\S+",
    r"--lan",
    r"\b[A-Z\d]{6}\b",  # a room's code
    r"(?<!\w)[A-Z](?!\w)",  # a key, or a card's rank
    r"(?<!\w)[a-j]\d+\b|^[a-j]$",  # a square or a column of the duel's board
    r"\(target\)",  # a refusal quotes the rule's key, for programs
]


def said(message):
    """Matches the message in the pseudo-language, whatever its parameters."""
    return re.compile(".*".join(map(re.escape, KEPT.split(disguised(message))[::2])))


class Reader:
    def __init__(self, page, leaks):
        self.page = page
        self.leaks = leaks  # text -> where it was

    async def watch(self, url):
        context = self.page.context
        await context.add_cookies([{"name": COOKIE, "value": CODE, "url": url}])
        await context.expose_function("noteTexts", lambda news: [self.note(*each) for each in news])
        await context.add_init_script(path=Path(__file__).with_suffix(".js"))
        context.on("dialog", self._answer)
        return self

    def note(self, text, where):
        if re.search("[A-Za-z]", re.sub("|".join(_NO_WORDS), "", text)):
            self.leaks[text.strip()] = where

    async def _answer(self, dialog):
        self.note(dialog.message, "a browser's dialog")
        await dialog.accept()

    async def open(self, path, until=None):
        await self.page.goto(path)
        await expect(self.page.locator("html")).to_have_attribute("lang", CODE)
        if until:
            await self.sees(until)

    async def sees(self, message):
        shown = self.page.get_by_text(said(message)).filter(visible=True)
        await expect(shown.first).to_be_visible()

    async def press(self, *messages):
        """Each button in turn. While a dialog is open, only its own can be pressed."""
        for message in messages:
            dialog = self.page.get_by_role("dialog")
            within = dialog if await dialog.count() else self.page
            await within.get_by_role("button", name=said(message)).first.click()

    def field(self, label):
        return self.page.get_by_label(said(label)).first
