"""The catalog holds what the source says, and a call that it could not hold is a fault."""

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

from app.paths import LOCALES
from scripts.words.calls import calls_under
from scripts.words.catalog import faults_in_calls, faults_in_translations, generated_files, written
from scripts.words.translations import gaps, read, real_catalogs, started, updated


@pytest.fixture
def calls_in(tmp_path):
    def calls_in(path, source):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(source, "utf-8")
        return calls_under(tmp_path)

    return calls_in


def test_the_catalog_is_what_the_source_says():
    calls = calls_under(LOCALES.parent)
    assert list(faults_in_calls(calls)) == []
    stale = [n for n, made in generated_files(calls).items() if (LOCALES / n).read_bytes() != made]
    assert not stale, "Run `python -m scripts.words`."


@pytest.mark.parametrize("path", sorted(LOCALES.glob("*.po")), ids=lambda path: path.stem)
def test_translations_keep_their_parameters(path):
    with path.open("rb") as file:
        assert list(faults_in_translations(read_po(file))) == []


def test_every_language_is_complete():
    template = read((LOCALES / "messages.pot").read_bytes())
    found = {
        path.name: list(gaps(read(path.read_bytes()), template)) for path in real_catalogs(LOCALES)
    }
    assert not any(found.values()), found


def test_a_catalog_follows_the_source_and_its_gaps_are_found(calls_in):
    def template_of(source):
        return read(generated_files(calls_in("app/a.py", source))["messages.pot"])

    kept = 'say("Play"), say("replay|Play"), say_count("{count} card", "{count} cards", 2)'
    template = template_of(f'{kept}, say("Gone"), say("Deal the cards now")')
    catalog = read(updated(started("de"), template))
    assert len(list(gaps(catalog, template))) == 5
    for message in filter(lambda message: message.id, catalog):
        message.string = ("Eine Karte", "{count} Karten") if message.pluralizable else "Deutsch"
    catalog.get("Play", "replay").string = "Abspielen"
    catalog.get("Play", "replay").user_comments = ["As on a video"]
    german = written(catalog)
    assert list(gaps(read(german), template)) == []
    moved = template_of(f'\n\nsay("Gone"), say("Deal the cards now"), {kept}')
    assert updated(german, moved) == german
    half_done = read(german.replace(b"{count} Karten", b""))
    assert list(gaps(half_done, template)) == ["missing: ('{count} card', '{count} cards')"]

    later = template_of(f'{kept}, say("Deal the cards"), say("New")')
    assert sorted(gaps(read(german), later)) == [
        "missing: 'Deal the cards'",
        "missing: 'New'",
        "stale: 'Deal the cards now'",
        "stale: 'Gone'",
    ]
    catalog = read(updated(german, later))
    assert sorted(gaps(catalog, later)) == ["fuzzy: 'Deal the cards'", "missing: 'New'"]
    assert catalog.get("Play", "replay").string == "Abspielen"
    assert catalog.get("Play", "replay").user_comments == ["As on a video"]


def test_nothing_in_tsx_hides_a_call_or_passes_for_one(calls_in):
    source = r"""
      const first = <T,>(items: Array<T>) => /["'`]/.test(say("After a regex")) && items;
      // say("A comment")
      const shown = <p title={say("An attribute")}>Don't say("this") {say("After an apostrophe")}
        {sayWith<Element>("With {key}", { key: <kbd>{`${say("Deep \u2019inside")}`}</kbd> })}
        {a < b ? sayCount("{count} card", "{count} cards", a / 2) : b / 2}</p>;
    """
    assert [call.messages for call in calls_in("static/src/page.tsx", source)] == [
        ["After a regex"],
        ["An attribute"],
        ["After an apostrophe"],
        ["With {key}"],
        ["Deep ’inside"],
        ["{count} card", "{count} cards"],
    ]


@pytest.mark.parametrize(
    ("path", "source", "fault"),
    [
        ("app/a.py", "say(message)", "not a string literal"),
        ("app/a.py", 'say(f"Hello {name}")', "not a string literal"),
        ("app/a.py", 'say_count("{count} card", many, 2)', "not a string literal"),
        ("app/a.py", 'say("Hello {name}", who=name)', "is given ['who']"),
        ("app/a.py", 'say("{n:.1f} s", n=n)', "not a plain {name}"),
        ("app/a.py", 'say("Card"), say_count("Card", "Cards", 2)', "another plural"),
        ("templates/a.html", '{{ say("A" if a else "B") }}', "not a string literal"),
        ("templates/a.html", '{% set a = say("Hello {name}") %}', "is given []"),
        ("static/src/a.ts", "say(`Hello ${name}`)", "not a string literal"),
        ("static/src/a.ts", 'sayCount("{count} up", "{count} ups", 2, { name })', "is given"),
        ("static/src/a.tsx", '<p>{sayWith("Press {key}", { kye })}</p>', "is given ['kye']"),
    ],
)
def test_a_call_that_cannot_be_translated_is_a_fault(calls_in, path, source, fault):
    [found] = faults_in_calls(calls_in(path, source))
    assert found.startswith(f"{path}:1: ")
    assert fault in found


@pytest.mark.parametrize(
    ("english", "german", "faults"),
    [
        ("{name} wins", "{name} gewinnt", 0),
        ("{name} wins", "{Name} gewinnt", 1),
        ("{name} wins", "Gewonnen", 1),
        ("<b>Tap</b> it", "<b>Antippen", 1),
        (("{count} card", "{count} cards"), ("Eine Karte", "{count} Karten"), 0),
        (("{count} card", "{count} cards"), ("Eine Karte", "{n} Karten"), 1),
    ],
)
def test_a_translation_with_other_parameters_is_a_fault(english, german, faults):
    catalog = Catalog("de")
    catalog.add(english, german)
    assert len(list(faults_in_translations(catalog))) == faults
