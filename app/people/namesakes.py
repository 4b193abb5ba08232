"""Telling apart people who have one name."""

import unicodedata
from collections.abc import Iterable

from app.words.phrase import say


def same_name(one: str, other: str) -> bool:
    return _folded(one) == _folded(other)


def told_apart(names: Iterable[str]) -> list[str]:
    """The first "Mum" stays so, and the next is "Mum (2)". The order is kept."""
    names = list(names)
    typed = set(map(_folded, names))
    given: set[str] = set()
    shown = []
    for name in names:
        unique, number = name, 1
        # A number is passed over if someone has typed it into a name of their own.
        while _folded(unique) in (given if number == 1 else given | typed):
            number += 1
            unique = say("{name} ({number})", name=name, number=number)
        given.add(_folded(unique))
        shown.append(unique)
    return shown


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
