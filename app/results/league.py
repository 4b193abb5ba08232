"""A room's league table, from its people's games."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter
from typing import Any, Literal

from app.people.namesakes import folded, told_apart
from app.people.person import ERASED_NAME
from app.results.seasons import Entrant, Outing, Season
from app.words.phrase import say

RECENT_GAMES = 5
USUAL_GAMES = 3  # together, before one person can be said to usually beat another
MOST_RIVALRIES = 12

RecordKind = Literal["best_round", "fastest_blitz", "closest_finish"]
_Mark = Callable[[Outing], Any]
_RECORDS: dict[RecordKind, tuple[Callable[..., Outing | None], _Mark, _Mark]] = {
    "best_round": (max, attrgetter("best_points"), attrgetter("best_round")),
    "fastest_blitz": (min, attrgetter("fastest_ms"), attrgetter("fastest_round")),
    "closest_finish": (min, attrgetter("closest_ms"), attrgetter("closest_round")),
}


@dataclass(frozen=True, slots=True)
class LeagueRow:
    """`games`, `wins` and `form` count finished games; `form` is the latest, oldest first."""

    place: int
    id: str
    name: str
    games: int
    wins: int
    rounds: int
    points: int
    form: list[bool]


@dataclass(frozen=True, slots=True)
class Rivalry:
    """In `games` together, `leader` finished `ahead` of `chaser` more often than `behind`."""

    leader: str
    chaser: str
    games: int
    ahead: int
    behind: int


@dataclass(frozen=True, slots=True)
class LeagueRecord:
    """`value` is points or milliseconds. Whoever reached it first keeps it."""

    kind: RecordKind
    player: str
    value: int
    game_id: str
    round: int
    replay: bool  # false for a round of real cards


@dataclass(frozen=True, slots=True)
class League:
    games: int
    table: list[LeagueRow]
    rivalries: list[Rivalry]
    records: list[LeagueRecord]


def league_of(season: Season, entrants: Mapping[str, Entrant]) -> League:
    outings = season.outings
    person = _people(outings, entrants)
    theirs: dict[str, list[Outing]] = {id_: [] for id_ in entrants if person[id_] == id_}
    for outing in outings:
        theirs[person[outing.player_id]].append(outing)
    names = told_apart(_name(entrants[id_]) for id_ in theirs)
    return League(
        games=len({outing.game_id for outing in outings if outing.finished}),
        table=_table(dict(zip(theirs, names, strict=True)), theirs),
        rivalries=_rivalries(theirs, person),
        records=_records(season, person),
    )


def _name(entrant: Entrant) -> str:
    return entrant.name or (say("Removed player") if entrant.removed else ERASED_NAME)


def _people(outings: Sequence[Outing], entrants: Mapping[str, Entrant]) -> dict[str, str]:
    """A name on a scorepad is the one person of that name, unless the two have shared a game."""
    person = {id_: id_ for id_ in entrants}
    guests = [id_ for id_, each in entrants.items() if each.guest and each.name]
    games: dict[str, set[str]] = defaultdict(set)
    for outing in outings if guests else ():
        games[outing.player_id].add(outing.game_id)
    known: dict[str, list[str]] = defaultdict(list)
    for id_, each in entrants.items():
        if each.name and not each.guest:
            known[folded(each.name)].append(id_)
    for guest in guests:
        alike = known[folded(_name(entrants[guest]))]
        if len(alike) == 1 and games[alike[0]].isdisjoint(games[guest]):
            person[guest] = alike[0]
            games[alike[0]] |= games[guest]
        else:
            alike.append(guest)
    return person


def _table(names: Mapping[str, str], theirs: Mapping[str, list[Outing]]) -> list[LeagueRow]:
    """By wins, and then by points a round."""
    sums = {
        id_: (
            [each.won for each in outings if each.finished],
            sum(each.rounds for each in outings),
            sum(each.points for each in outings),
        )
        for id_, outings in theirs.items()
    }
    merit = {id_: (sum(won), points / (rounds or 1)) for id_, (won, rounds, points) in sums.items()}
    place: dict[tuple[int, float], int] = {}
    for number, each in enumerate(sorted(merit.values(), reverse=True), 1):
        place.setdefault(each, number)
    rows = [
        LeagueRow(
            place=place[merit[id_]],
            id=id_,
            name=names[id_],
            games=len(won),
            wins=sum(won),
            rounds=rounds,
            points=points,
            form=won[-RECENT_GAMES:],
        )
        for id_, (won, rounds, points) in sums.items()
    ]
    return sorted(rows, key=lambda row: row.place)


def _rivalries(theirs: Mapping[str, list[Outing]], person: Mapping[str, str]) -> list[Rivalry]:
    """Those most often played, first."""
    found = []
    for leader, outings in theirs.items():
        leads: dict[str, Counter[int]] = defaultdict(Counter)
        met = Counter(chain.from_iterable(outing.rivals.items() for outing in outings))
        for (rival, lead), times in met.items():
            if rival in person:
                leads[person[rival]][lead] += times
        found += [
            Rivalry(leader, chaser, counts.total(), counts[1], counts[-1])
            for chaser, counts in leads.items()
            if counts.total() >= USUAL_GAMES and 2 * counts[1] > counts.total()
        ]
    return sorted(found, key=lambda each: (-each.games, -each.ahead))[:MOST_RIVALRIES]


def _records(season: Season, person: Mapping[str, str]) -> list[LeagueRecord]:
    records = []
    for kind, (best, value, round_) in _RECORDS.items():
        marks = [each for each in season.outings if round_(each) and value(each) is not None]
        if holder := best(marks, key=value, default=None):  # the first, of equals
            has_replay = holder.game_id not in season.scorepads
            who = person[holder.player_id]
            records.append(
                LeagueRecord(kind, who, value(holder), holder.game_id, round_(holder), has_replay)
            )
    return records
