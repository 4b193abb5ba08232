"""A game's facts in a reader's words, from the way that the game describes itself."""

from dataclasses import dataclass
from itertools import groupby

from app.games.about import About, Json, Option
from app.games.catalog import GAMES
from app.games.game import HouseRules
from app.store.sheets import StoredRound
from app.web.sheets.scoresheet import Scoresheet, Seat, Summary


@dataclass(frozen=True, slots=True)
class Rule:
    label: str
    value: str
    changed: bool  # from the preset


@dataclass(frozen=True, slots=True)
class Standing:
    place: int | None  # shared by equal totals; None for a seat that has not played
    number: int
    seat: Seat


def about(game: Summary) -> About:
    return GAMES[game.game].about


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun.lower()}{'' if count == 1 else 's'}"


def preset_title(game: Summary) -> str:
    return next((each.title for each in about(game).presets if each.name == game.preset), "")


def ending(sheet: Summary, played: StoredRound) -> str:
    # Only on a scorepad can a round be ended by no one seat, when two went out together.
    name = "More than one player" if played.by is None else sheet.seats[played.by].name
    sentence = about(sheet).endings.get(played.ended, played.ended)
    return sentence.replace("{name}", name).removesuffix(".")


def outcome(game: Summary) -> str:
    if game.winner is not None:
        winner = game.seats[game.winner]
        return f"{winner.name} {'win' if len(winner.players) > 1 else 'wins'}"
    if game.finished:
        return "Ended with no winner"
    leaders = [each.seat for each in standings(game) if each.place == 1]
    if len(leaders) == 1:
        return f"{leaders[0].name} {'lead' if len(leaders[0].players) > 1 else 'leads'}"
    return "Level at the top" if leaders else "No scores yet"


def standings(game: Summary) -> list[Standing]:
    totals = [seat.total for seat in game.seats if seat.total is not None]

    def place(seat: Seat) -> int | None:
        return None if seat.total is None else 1 + sum(total > seat.total for total in totals)

    places = [Standing(place(seat), number, seat) for number, seat in enumerate(game.seats)]
    return sorted(places, key=lambda each: each.place or len(places) + 1)


def rules_in_force(sheet: Scoresheet) -> list[Rule]:
    usual = GAMES[sheet.game].rules(HouseRules(sheet.preset), len(sheet.seats))
    return [
        Rule(option.label, _value(option, value), value != usual.get(option.key))
        for option in about(sheet).options
        if option.key in sheet.rules and not (sheet.scorepad and option.live)
        for value in [sheet.rules[option.key]]
    ]


def handicap_words(game: Summary, handicap: Json) -> list[str]:
    return [
        f"{option.label}: {_value(option, handicap[option.key])}"
        for option in about(game).handicaps
        if handicap.get(option.key)
    ]


def handicaps(sheet: Scoresheet, seat: int) -> list[str]:
    """Each that the seat has had, with its rounds unless it held throughout."""
    played = [each for each in sheet.rounds if each.scores[seat]]
    if not played:
        return handicap_words(sheet, sheet.seats[seat].handicap)
    lines = []
    for words, run in groupby(played, lambda each: handicap_words(sheet, each.handicaps[seat])):
        numbers = [each.number for each in run]
        span = f" {numbers[0]}" if len(numbers) == 1 else f"s {numbers[0]}–{numbers[-1]}"
        when = "" if len(numbers) == len(played) else f" ({about(sheet).round_word.lower()}{span})"
        lines += [line + when for line in words]
    return lines


def stopwatch(ms: int) -> str:
    tenths = round(ms / 100)
    return f"{tenths / 10:.1f} s" if tenths < 600 else f"{tenths // 600}:{tenths % 600 // 10:02}"


def _value(option: Option, value: object) -> str:
    if value is None:
        return option.none_label or "None"
    if option.kind == "switch":
        return "Yes" if value else "No"
    if option.kind == "choice":
        return option.choices.get(str(value), str(value))
    if option.unit == "ms" and isinstance(value, int) and value >= 500:
        return f"{value / 1000:g} s"
    unit = option.unit.removesuffix("s") if value == 1 and option.unit != "ms" else option.unit
    return f"{value} {unit}".strip()
