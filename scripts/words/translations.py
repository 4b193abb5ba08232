"""The catalogs that people correct: keeping them in step with the source, and checking them."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po

from app.words.language import forms_of
from app.words.offered import PSEUDO
from scripts.words.catalog import new_catalog, written


def real_catalogs(locales: Path) -> list[Path]:
    return sorted(path for path in locales.glob("*.po") if path.stem != PSEUDO)


def read(contents: bytes) -> Catalog:
    return read_po(BytesIO(contents), abort_invalid=True)


def started(code: str) -> bytes:
    """An empty catalog, with the language's plural rule."""
    return written(new_catalog(str(Locale.parse(code, sep="-"))))


def updated(contents: bytes, template: Catalog) -> bytes:
    """What has gone is dropped. A reworded message keeps its old translation, marked fuzzy."""
    catalog = read(contents)
    catalog.update(template)
    return written(catalog)


def gaps(catalog: Catalog, template: Catalog) -> Iterator[str]:
    wanted, held = _by_key(template), _by_key(catalog)
    for key, message in held.items():
        forms = forms_of(message.string)
        if key not in wanted:
            yield f"stale: {message.id!r}"
        elif message.fuzzy:
            yield f"fuzzy: {message.id!r}"
        elif not all(forms) or len(forms) != (catalog.num_plurals if message.pluralizable else 1):
            yield f"missing: {message.id!r}"
    yield from (f"missing: {message.id!r}" for key, message in wanted.items() if key not in held)


def _by_key(catalog: Catalog) -> dict[object, Message]:
    return {(each.context, forms_of(each.id)): each for each in catalog if each.id}
