"""The options of Duel Poker, and how it describes itself."""

from dataclasses import dataclass

from app.games.about import About, BadInput, Column, Option, Preset, check_options
from app.games.game import HouseRules

PRESET = "standard"

OPTIONS = (
    Option("chips", "Chips", "How many each player starts with.", "number", 1, 100, "chips"),
    Option(
        "range",
        "Duel range",
        "A turn that ends with the stacks this close starts a duel.",
        "number",
        1,
        3,
        "squares",
    ),
    Option(
        "even_moves",
        "Even cards move",
        "Odd cards always move diagonally.",
        "choice",
        choices={"north_south": "Up and down", "straight": "Up, down and sideways"},
    ),
    Option(
        "no_limit",
        "No limit",
        "You may stake more than your rival has, and they must then fold.",
        "switch",
    ),
    Option(
        "forced_duel",
        "Forced duel",
        "A duel starts anyway after this many turns each. 0 for never.",
        "number",
        0,
        100,
        "turns",
    ),
    Option(
        "turn_s",
        "Turn clock",
        "When it runs out, the player passes or folds. 0 for no clock.",
        "number",
        0,
        600,
        "seconds",
    ),
)

ABOUT = About(
    name="duel",
    title="Duel Poker",
    line="For two: chase with a good hand, run with a bad one, and settle it at poker.",
    min_seats=2,
    decks=("tulip", "star"),
    presets=(Preset(PRESET, "Standard", "Ten chips each, and a duel when the stacks touch."),),
    options=OPTIONS,
    handicaps=(),
    bot_levels=("easy", "medium", "hard", "expert"),
    columns=(
        Column("stake", "Stake"),
        Column("shown", "Shown", cards=True),
        Column("flop", "Flop", cards=True),
        Column("hand", "Hand"),
        Column("points", "Points"),
        Column("total", "Chips"),
    ),
    endings={
        "showdown": "{name} won the showdown",
        "fold": "{name} won by a fold",
        "tie": "Equal hands at the showdown",
        "abandoned": "The duel was called off",
    },
    round_word="Duel",
)


@dataclass(frozen=True, slots=True)
class Rules:
    chips: int = 10
    range: int = 1
    even_moves: str = "north_south"
    no_limit: bool = False
    forced_duel: int = 12
    turn_s: int = 60

    @property
    def straight(self) -> bool:
        return self.even_moves == "straight"

    def most_stake(self, own: int, rival: int) -> int:
        return own if self.no_limit else min(own, rival)


def read_rules(house: HouseRules) -> Rules:
    if house.preset != PRESET:
        raise BadInput(f"Duel Poker has no preset {house.preset[:40]!r}, only {PRESET}.")
    check_options(OPTIONS, house.options)
    return Rules(**house.options)
