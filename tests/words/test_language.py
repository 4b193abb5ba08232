"""One .po file is a whole language: for phrases, for templates and for scripts."""

import json
import shutil
import subprocess

import msgspec
import pytest
from markupsafe import Markup

from app.paths import LOCALES
from app.web.views.render import templates
from app.words.language import ENGLISH, language, read_language
from app.words.phrase import Named, Number, say, say_count

ROOT = LOCALES.parent
POLISH = r"""
msgid ""
msgstr ""
"Language: pl\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "{count} karta"
msgstr[1] "{count} karty"
msgstr[2] "{count} kart"

msgid "{names} have {cards}"
msgstr "{cards} mają {names}"

msgid "<b>{name}</b> wins"
msgstr "\"Wygrywa\" <b>{name}</b><script>"

msgctxt "replay"
msgid "Play"
msgstr "Odtwórz"

#, fuzzy
msgid "Doubtful"
msgstr "Wątpliwe"

msgid "Not yet"
msgstr ""
"""  # noqa: E501


@pytest.fixture
def polish(tmp_path):
    (tmp_path / "locales").mkdir()
    (tmp_path / "locales/pl.po").write_text(POLISH, "utf-8")
    return read_language(tmp_path / "locales/pl.po")


def cards(count):
    return say_count("{count} card", "{count} cards", count)


def test_a_phrase_is_said_with_its_plurals_lists_and_numbers(polish):
    phrase = say("{names} have {cards}", names=["Ana", "{Ben}", cards(1)], cards=cards(22))
    assert phrase == ENGLISH.say(phrase) == "Ana, {Ben} and 1 card have 22 cards"
    assert polish.say(phrase) == "22 karty mają Ana, {Ben} i 1 karta"
    assert polish.say(phrase.given(names=1.5, cards=Number(2, "0.0"))) == "2,0 mają 1,5"
    assert msgspec.json.encode([cards(5), "Ana"], enc_hook=polish.say) == b'["5 kart","Ana"]'


def test_what_is_not_translated_stays_english(polish):
    for text in (say("Doubtful"), say("Not yet"), say("Unknown"), "{count} card"):
        assert polish.say(text) == text
    assert polish.say(say_count("{count} pile", "{count} piles", 2)) == "2 piles"


@pytest.mark.parametrize("code", [None, "", "xx", "messages", "../locales/en-XA"])
def test_an_unknown_language_is_english(code):
    assert language(code) is ENGLISH


def test_neither_a_name_nor_a_translation_can_put_markup_in_a_page(polish):
    page = templates(polish).from_string('{{ say("<b>{name}</b> wins", name=name) }} {{ 1.5 }}')
    around = "&#34;Wygrywa&#34; <b>{}</b>&lt;script&gt; 1.5"
    assert page.render(name="<b>{x}") == around.format("&lt;b&gt;{x}")
    assert page.render(name=Markup("<bdi>Ana</bdi>")) == around.format("<bdi>Ana</bdi>")
    nested = say("{names} have {cards}", names=["<i>"], cards=cards(1))
    assert page.render(name=nested) == around.format("1 karta mają &lt;i&gt;")


def test_a_context_tells_two_meanings_apart_and_is_never_shown(polish):
    assert (
        say("replay|Play") == ENGLISH.say(say("replay|Play")) == polish.say(say("Play")) == "Play"
    )
    assert polish.say(say("replay|Play")) == "Odtwórz"
    assert polish.say(say("lesson|Play")) == "Play"


def test_a_name_keeps_its_direction_in_a_page_and_is_plain_for_a_program():
    phrase = say("{names} have {cards}", names=[Named("<Ana>"), "دانا"], cards=cards(1))
    assert phrase == "<Ana> and دانا have 1 card"
    assert templates(ENGLISH).from_string("{{ phrase }}").render(phrase=phrase) == (
        '<bdi translate="no">&lt;Ana&gt;</bdi> and \u2068دانا\u2069 have 1 card'
    )


def test_a_catalog_gives_a_bundle_with_its_own_sentences_alone(polish, tmp_path):
    shutil.copytree(ROOT / "static/src/words", tmp_path / "static/src/words")
    (tmp_path / "package.json").write_text('{"type": "module"}')
    # The bundler always builds these.
    for entry in ("pages/room.tsx", "pad/service-worker.ts", "device/fill.ts", "device/gate.js"):
        (tmp_path / "static/src" / entry).parent.mkdir(exist_ok=True)
        (tmp_path / "static/src" / entry).touch()
    (tmp_path / "static/src/pages/page.ts").write_text("""
      import { listed, say, sayCount } from "../words/say";
      const names = listed([1, 22].map((n) => sayCount("{count} card", "{count} cards", n)));
      const nested = say("{names} have {cards}", { names, cards: say("Doubtful") });
      const five = sayCount("{count} card", "{count} cards", 5);
      const play = say("replay|Play");
      console.log(JSON.stringify([nested, five, say("Not yet"), say("{n} s", { n: 1.5 }), play]));
    """)
    subprocess.run(["node", ROOT / "scripts/bundle.mjs"], cwd=tmp_path, check=True)
    dist = tmp_path / "static/dist"
    manifest = json.loads((dist / "manifest.json").read_text())

    def said_by(name):
        return json.loads(subprocess.check_output(["node", dist / manifest[name]]))

    assert said_by("page.js") == [
        "1 card and 22 cards have Doubtful",
        "5 cards",
        "Not yet",
        "1.5 s",
        "Play",
    ]
    assert said_by("pl/page.js") == [
        "Doubtful mają 1 karta i 22 karty",
        "5 kart",
        "Not yet",
        "1,5 s",
        "Odtwórz",
    ]
    script = (dist / manifest["pl/page.js"]).read_text("utf-8")
    assert "Wygrywa" not in script
    assert " have " not in script
