"""A room's league table, from its people's games."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import permutations
from operator import attrgetter, itemgetter
from typing import Any, Literal

from msgspec.structs import replace

from app.people.members import Book, Member
from app.results.seasons import Outing, Season

RECENT_GAMES = 5
USUAL_GAMES = 3  # together, before one person can be said to usually beat another
MOST_RIVALRIES = 12

RecordKind = Literal["best_round", "fastest_blitz", "closest_finish"]
_Mark = Callable[[Outing], Any]
_RECORDS: dict[RecordKind, tuple[Callable[..., Any], _Mark, _Mark]] = {
    "best_round": (max, attrgetter("best_points"), attrgetter("best_round")),
    "fastest_blitz": (min, attrgetter("fastest_ms"), attrgetter("fastest_round")),
    "closest_finish": (min, attrgetter("closest_ms"), attrgetter("closest_round")),
}


@dataclass(frozen=True, slots=True)
class LeagueRow:
    """`games`, `wins` and `form` count finished games; `form` is the latest, oldest first.

    `id` is a player's or a guest's. `member` stays the same from season to season.
    """

    place: int
    id: str
    member: str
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


def league_of(season: Season, book: Book) -> League:
    # Someone's first round may have been stored since the book was read.
    outings = [(m, each) for each in season.outings if (m := book.member_of(each.member_id))]
    games: dict[Member, dict[str, Outing]] = defaultdict(dict)
    for member, outing in outings:
        other = games[member].get(outing.game_id)
        games[member][outing.game_id] = _together(outing, other) if other else outing
    theirs = {m: list(games[m].values()) for m in sorted(games, key=attrgetter("rank"))}
    entries = {outing.member_id for _, outing in outings}
    ids = {member: _id_of(member, entries) for member in theirs}
    names = dict(zip(theirs, book.side_by_side(list(theirs), hide_removed=True), strict=True))
    return League(
        games=len({outing.game_id for _, outing in outings if outing.finished}),
        table=_table(theirs, ids, names),
        rivalries=_rivalries(theirs, ids),
        records=_records(outings, season.scorepads, ids),
    )


def _together(one: Outing, other: Outing) -> Outing:
    """A member who changed device during a game has two parts in it, and one result."""
    last = max(one, other, key=lambda each: (each.won, bool(each.rivals)))
    return replace(last, rounds=one.rounds + other.rounds, points=one.points + other.points)


def _id_of(member: Member, played: Set[str]) -> str:
    entry = min(member.entries, key=lambda each: (each.id not in played, each.person is None))
    return entry.person or entry.id


def _table(
    theirs: Mapping[Member, list[Outing]], ids: Mapping[Member, str], names: Mapping[Member, str]
) -> list[LeagueRow]:
    """By wins, and then by points a round."""
    sums = {
        member: (
            [each.won for each in outings if each.finished],
            sum(each.rounds for each in outings),
            sum(each.points for each in outings),
        )
        for member, outings in theirs.items()
    }
    merit = {m: (sum(won), points / (rounds or 1)) for m, (won, rounds, points) in sums.items()}
    place: dict[tuple[int, float], int] = {}
    for number, each in enumerate(sorted(merit.values(), reverse=True), 1):
        place.setdefault(each, number)
    rows = [
        LeagueRow(
            place=place[merit[member]],
            id=ids[member],
            member=member.id,
            name=names[member],
            games=len(won),
            wins=sum(won),
            rounds=rounds,
            points=points,
            form=won[-RECENT_GAMES:],
        )
        for member, (won, rounds, points) in sums.items()
    ]
    return sorted(rows, key=lambda row: row.place)


def _rivalries(theirs: Mapping[Member, list[Outing]], ids: Mapping[Member, str]) -> list[Rivalry]:
    """Those most often played, first."""
    tables: dict[str, list[tuple[Member, int, int]]] = defaultdict(list)
    for member, outings in theirs.items():
        for each in outings:
            if each.rivals:
                people_above = list(each.rivals.values()).count(-1)
                tables[each.game_id].append((member, each.seat, people_above))
    leads: dict[tuple[Member, Member], Counter[int]] = defaultdict(Counter)
    for table in tables.values():
        for (one, seat, above), (other, other_seat, above_other) in permutations(table, 2):
            if seat != other_seat:
                leads[one, other][(above < above_other) - (above > above_other)] += 1
    found = [
        Rivalry(ids[leader], ids[chaser], counts.total(), counts[1], counts[-1])
        for (leader, chaser), counts in sorted(leads.items(), key=lambda pair: pair[0][0].rank)
        if counts.total() >= USUAL_GAMES and 2 * counts[1] > counts.total()
    ]
    return sorted(found, key=lambda each: (-each.games, -each.ahead))[:MOST_RIVALRIES]


def _records(
    outings: Sequence[tuple[Member, Outing]], scorepads: Set[str], ids: Mapping[Member, str]
) -> list[LeagueRecord]:
    records = []
    for kind, (best, value, round_) in _RECORDS.items():
        marks = [(value(each), member, each) for member, each in outings if round_(each)]
        marks = [mark for mark in marks if mark[0] is not None]
        if marks:
            mark, member, holder = best(marks, key=itemgetter(0))  # the first, of equals
            has_replay = holder.game_id not in scorepads
            records.append(
                LeagueRecord(kind, ids[member], mark, holder.game_id, round_(holder), has_replay)
            )
    return records
