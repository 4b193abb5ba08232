"""What an option's number counts."""

from collections.abc import Callable
from typing import Literal

from app.words.phrase import Phrase, say, say_count

Unit = Literal[
    "",
    "points",
    "piles",
    "cards",
    "rounds",
    "seconds",
    "ms",
    "chips",
    "squares",
    "turns",
    "percent",
]

# Each stands alone, beside a field.
UNIT_LABELS: dict[Unit, Phrase] = {
    "points": say("points"),
    "piles": say("piles"),
    "cards": say("cards"),
    "rounds": say("rounds"),
    "seconds": say("seconds"),
    "chips": say("chips"),
    "squares": say("squares"),
    "turns": say("turns"),
    "ms": say("ms"),
    "percent": say("percent"),
}

AMOUNTS: dict[Unit, Callable[[int], Phrase]] = {
    "points": lambda count: say_count("{count} point", "{count} points", count),
    "piles": lambda count: say_count("{count} pile", "{count} piles", count),
    "cards": lambda count: say_count("{count} card", "{count} cards", count),
    "rounds": lambda count: say_count("{count} round", "{count} rounds", count),
    "seconds": lambda count: say_count("{count} second", "{count} seconds", count),
    "chips": lambda count: say_count("{count} chip", "{count} chips", count),
    "squares": lambda count: say_count("{count} square", "{count} squares", count),
    "turns": lambda count: say_count("{count} turn", "{count} turns", count),
    "ms": lambda count: say("{count} ms", count=count),
    "percent": lambda count: say("{count}%", count=count),
}
