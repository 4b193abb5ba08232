"""A made-up language, ⟦Ļíķé ţĥíš⟧, in which text that is not in the catalog stands out."""

import re
from string import ascii_letters

# Greek has no Latin letters either, so a date or a list that was left in English stands out too.
LOCALE = "el"

_ACCENTED = str.maketrans(ascii_letters, "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
KEPT = re.compile(r"(\{.*?\}|</?\w+>)")  # parameters and tags


def disguised(message: str) -> str:
    pieces = KEPT.split(message)
    pieces[::2] = [piece.translate(_ACCENTED) for piece in pieces[::2]]
    return f"⟦{''.join(pieces)}⟧"
