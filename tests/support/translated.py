"""The real server, with one more language: a few sentences of Polish."""

import sys
from pathlib import Path

from tests.support.server import ROOT, Server

CATALOG = r"""
msgid ""
msgstr ""
"Language: pl\n"
"Content-Type: text/plain; charset=utf-8\n"

msgid "Privacy"
msgstr "Prywatność"

msgid "Come and play {game}"
msgstr "Zagraj w {game}"

msgid "Only the host can do that."
msgstr "To może tylko gospodarz."

msgid "Choose a name first."
msgstr "Najpierw wybierz imię."

msgctxt "a bot"
msgid "Pretzel"
msgstr "Precel"
"""


def translated_server(folder):
    """Its scripts have no Polish bundle, and so stay English."""
    (folder / "pl.po").write_text(CATALOG, "utf-8")
    command = (sys.executable, "-P", __file__, folder / "pl.po")
    return Server(f"sqlite:///{folder / 'blitz.sqlite3'}", command=command, PYTHONPATH=ROOT)


if __name__ == "__main__":
    from app.cli import cli
    from app.words.language import CATALOGS

    CATALOGS["pl"] = Path(sys.argv.pop(1))
    cli(prog_name="blitz-table")
