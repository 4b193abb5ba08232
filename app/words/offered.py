"""The languages that a reader can choose, and which of them a browser would like best."""

import re
from functools import cache

from babel import Locale

from app.words.language import CATALOGS, ENGLISH

PSEUDO = "en-XA"  # for tests, and only ever asked for by name

# One entry of Accept-Language, such as `de-AT;q=0.8`.
_WISH = re.compile(r"\s*([a-z]+(?:-[a-z\d]+)*|\*)\s*(?:;\s*q=([01](?:\.\d*)?)\s*)?")


def offered() -> list[str]:
    return sorted({ENGLISH.code, *CATALOGS} - {PSEUDO})


def own_names() -> dict[str, str]:
    """By code, what each language calls itself."""
    return {code: _own_name(code) for code in offered()}


@cache
def _own_name(code: str) -> str:
    name = Locale.parse(code, sep="-").get_display_name() or code
    return name[0].upper() + name[1:]


def negotiated(accept_language: str) -> str:
    """The code of the language that is wanted most. `de-AT` gets German."""
    wishes = filter(None, map(_WISH.fullmatch, accept_language.lower().split(",")))
    weighed = [(wish[1], float(wish[2] or 1)) for wish in wishes]
    codes = {code.lower(): code for code in offered()} | {"*": ENGLISH.code}
    for tag, weight in sorted(weighed, key=lambda wish: -wish[1]):
        if weight and (code := codes.get(tag) or codes.get(tag.partition("-")[0])):
            return code
    return ENGLISH.code
