"""The real server, dealing decks that a test has stacked. Nothing else about it differs."""

import json
import os
import sys
from pathlib import Path
from random import Random

from app.games.blitz.cards import full_deck
from tests.support.server import Server


class StackedServer(Server):
    def __init__(self, folder):
        self._decks = folder / "decks.json"
        self._decks.write_text("[]")
        super().__init__(
            f"sqlite:///{folder / 'blitz.sqlite3'}",
            command=(sys.executable, "-m", __name__),
            BLITZ_CREATE_PER_MINUTE=100_000,
            STACKED_DECKS=self._decks,
        )

    def stack(self, *decks):
        """The next decks' top cards: "posts | Blitz pile | hand". The others follow, 1s last."""
        self._decks.write_text(json.dumps([deck.replace("|", " ").split() for deck in decks]))


class _Dealer(Random):
    def sample(self, population, k):
        file = Path(os.environ["STACKED_DECKS"])
        decks = json.loads(file.read_text())
        if not decks or list(population) != list(full_deck(10)):
            return super().sample(population, k)
        top = decks.pop(0)
        file.write_text(json.dumps(decks))
        return top + sorted(set(population) - set(top), key=lambda card: (-int(card[1:]), card))


if __name__ == "__main__":
    from app.cli import cli
    from app.rooms import node

    node.SystemRandom = lambda: _Dealer(1)
    cli(prog_name="blitz-table")
