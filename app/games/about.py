"""How a game describes itself, so that lobbies and scoresheets need know no game by name."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Json = dict[str, Any]


class BadInput(ValueError):
    """Rules, a move or a record that cannot be used. The message is one line, for a person."""


@dataclass(frozen=True, slots=True)
class Option:
    """One house rule or handicap, in a player's words."""

    key: str
    label: str
    help: str
    kind: Literal["number", "choice", "switch"]
    low: int = 0
    high: int = 0
    unit: str = ""
    choices: Mapping[str, str] = field(default_factory=dict)  # value -> label
    none_label: str | None = None  # set where null is a value: "No limit"
    live: bool = False  # may change in the middle of a game
    step: int = 1  # a number's values are low, low + step, … high

    def check(self, value: object) -> None:
        if value is None and self.none_label is not None:
            return
        if self.kind == "number":
            values = range(self.low, self.high + 1, self.step)
            fits = type(value) is int and value in values
            wanted = f"a whole number from {self.low} to {self.high}"
            if self.step > 1:
                wanted = " or ".join(map(str, values))
        elif self.kind == "choice":
            fits = isinstance(value, str) and value in self.choices
            wanted = "one of " + ", ".join(self.choices)
        else:
            fits = isinstance(value, bool)
            wanted = "true or false"
        if not fits:
            raise BadInput(f"{self.label} ({self.key}) must be {wanted}.")


def check_options(options: tuple[Option, ...], values: Mapping[str, object]) -> None:
    known = {option.key: option for option in options}
    for key, value in values.items():
        if key not in known:
            choose = f"Choose from {', '.join(known)}." if known else "This game has none."
            raise BadInput(f"There is no option {key[:40]!r}. {choose}")
        known[key].check(value)


@dataclass(frozen=True, slots=True)
class Preset:
    name: str
    title: str
    line: str


@dataclass(frozen=True, slots=True)
class Column:
    """A field of a seat's score that the scoresheet shows."""

    key: str
    label: str
    cards: bool = False  # its value is ordinary playing cards, written like "Ah Tc"


@dataclass(frozen=True, slots=True)
class About:
    name: str
    title: str
    line: str
    min_seats: int
    decks: tuple[str, ...]  # one back a seat, so also the most seats
    presets: tuple[Preset, ...]  # the first is the default
    options: tuple[Option, ...]
    handicaps: tuple[Option, ...]
    bot_levels: tuple[str, ...]
    columns: tuple[Column, ...]  # ends with `points` and `total`
    endings: Mapping[str, str]  # `ended` -> a sentence, in which {name} is the seat `by`
    round_word: str = "Round"
