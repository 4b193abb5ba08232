"""A game's result as a PNG. Typst lays it out, from templates/sheets/picture.typ."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING

import msgspec

from app.paths import TEMPLATES
from app.web import assets
from app.web.sheets import wording
from app.web.sheets.outcome import Outcome
from app.web.sheets.scoresheet import Scoresheet
from app.words.language import Language
from app.words.phrase import say

if TYPE_CHECKING:
    import typst

FONT_PACKAGES = (
    "fontpkg_lilita_one",
    "fontpkg_rubik",
    "fontpkg_noto_sans",
    "fontpkg_noto_sans_devanagari",
    "fontpkg_noto_sans_tamil",
    "fontpkg_noto_sans_thai",
    "noto_cjk_sans_jp_bold",
)
# What those fonts lack, and would draw as boxes.
_NO_GLYPH = re.compile(
    "[^ -\u052f\u1e00-\u1fff\u200c\u2010-\u2026"  # Latin, Greek, Cyrillic, punctuation
    "\u0590-\u06ff\u0900-\u097f\u0b80-\u0bff\u0e00-\u0e7f"  # Hebrew to Thai
    "\u3000-\u318f\u3400-\u9fff\uac00-\ud7a3\uff01-\uff9f]"  # Chinese, Japanese, Korean
)


def draw_picture(sheet: Scoresheet, outcome: Outcome, language: Language) -> bytes:
    about, said = wording.about(sheet), language.say
    seats = [
        seat.model_copy(update={"name": _drawable(seat.name, number, language)})
        for number, seat in enumerate(sheet.seats)
    ]
    rounds = wording.rounds(about).counted(len(sheet.rounds))
    facts = {
        "headline": wording.outcome(sheet.model_copy(update={"seats": seats})),
        "caption": f"{said(about.title)} · {said(rounds)}",
        "won": sheet.winner is not None,
        "seats": [
            {
                "name": seats[each.seat].name,
                "deck": each.deck,
                "place": each.place,
                "total": "–" if each.total is None else wording.figure(each.total),
                "award": each.award and vars(each.award),
            }
            for each in outcome.placings
        ],
    }
    return _draw(msgspec.json.encode(facts, enc_hook=said).decode())


def _drawable(name: str, seat: int, language: Language) -> str:
    left = " ".join(_NO_GLYPH.sub("", language.say(name)).split())
    return left if re.search(r"\w", left) else language.say(say("Player {number}", number=seat + 1))


@lru_cache(maxsize=16)
def _draw(facts: str) -> bytes:
    """Kept by all that it shows, so a new name or an erasure gives a new picture."""
    art = {name: assets.contents(f"{name}.svg").decode() for name in ("backs", "logo")}
    picture = _compiler().compile(format="png", ppi=72, sys_inputs={"facts": facts, **art})
    assert isinstance(picture, bytes)
    return picture


@cache
def _compiler() -> "typst.Compiler":
    import typst  # large, and a server may never be asked for a picture

    folders = [str(files(package)) for package in FONT_PACKAGES]
    fonts = typst.Fonts(
        include_system_fonts=False, include_embedded_fonts=False, font_paths=folders
    )
    return typst.Compiler(str(TEMPLATES / "sheets" / "picture.typ"), font_paths=fonts)
