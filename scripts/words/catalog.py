"""Checks calls and translations, and writes the two catalogs that are generated."""

import re
from collections.abc import Iterator
from io import BytesIO

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from app.words.language import forms_of
from app.words.offered import PSEUDO
from app.words.phrase import with_context
from scripts.words import pseudo
from scripts.words.calls import Call

_PARAMETER = re.compile(r"\{(\w+)\}")
# Babel would add the time of day, and the file would never be the same twice.
_DATES = re.compile(rb'"(POT-Creation-Date|PO-Revision-Date|Generated-By): .*\n')


def faults_in_calls(calls: list[Call]) -> Iterator[str]:
    first_seen: dict[str | None, Call] = {}
    for call in calls:
        if fault := _fault(call):
            yield f"{call.path}:{call.line}: {fault}"
        elif (first := first_seen.setdefault(call.messages[0], call)).messages != call.messages:
            yield f"{call.path}:{call.line}: {first.path} gives this message another plural"


def _fault(call: Call) -> str | None:
    if not call.messages or not all(call.messages):
        return "the message is not a string literal"
    text = " ".join(map(str, call.messages))
    if re.search("[{}]", _PARAMETER.sub("", text)):
        return "a parameter is not a plain {name}"
    implied = {"count"} if len(call.messages) == 2 else set()
    wanted = set(_PARAMETER.findall(text)) - implied
    if call.names is not None and wanted != set(call.names) - implied:
        return f"the message has {sorted(wanted)}, and is given {sorted(call.names)}"
    return None


def faults_in_translations(catalog: Catalog) -> Iterator[str]:
    """Each must have the parameters and tags of the English, though a form may spell its count."""
    for message in catalog:
        if not message.id:
            continue
        optional = {"{count}"} if message.pluralizable else set()
        english = [set(pseudo.KEPT.findall(each)) for each in forms_of(message.id)]
        least, most = set.intersection(*english) - optional, set.union(*english) | optional
        for form in forms_of(message.string):
            if form and not least <= set(pseudo.KEPT.findall(form)) <= most:
                yield f"{form!r} does not have the parameters and tags of {message.id!r}"


def generated_files(calls: list[Call]) -> dict[str, bytes]:
    """The template that translators start from, and the pseudo-language."""
    template, disguised = new_catalog(None), new_catalog(pseudo.LOCALE)
    for call in sorted(calls, key=lambda call: call.path):
        context, first = with_context(str(call.messages[0]))
        english = (first, *map(str, call.messages[1:]))
        forms = tuple(map(pseudo.disguised, english))
        one = len(english) == 1
        message = english[0] if one else english
        template.add(message, locations=[(call.path, 0)], context=context)
        disguised.add(message, forms[0] if one else forms, context=context)
    return {"messages.pot": written(template), f"{PSEUDO}.po": written(disguised)}


def new_catalog(locale: str | None) -> Catalog:
    return Catalog(
        locale,
        header_comment="# Written by `python -m scripts.words`. See docs/develop/words.md.",
        project="Blitz Table",
        version="",
        msgid_bugs_address="",
        last_translator="",
        language_team="",
        fuzzy=False,
    )


def written(catalog: Catalog) -> bytes:
    for message in catalog:
        message.flags.discard("python-format")  # Babel takes "50% of" for a format
    file = BytesIO()
    write_po(file, catalog, width=0, sort_output=True, include_lineno=False, ignore_obsolete=True)
    return _DATES.sub(b"", file.getvalue())
