"""A room's book: who has a row in its standings, and what each is called there.

Stored games name *entries*, and never change. A *member* is one or more entries that count as one
person. So joining two rows, or parting them again, moves no result.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from app.people.namesakes import folded, told_apart
from app.people.person import ERASED_NAME
from app.words.phrase import say

REMOVED_NAME = say("Removed player")


@dataclass(frozen=True, slots=True)
class BookEntry:
    id: str  # that a player, or a scorepad's guest, had when it was written
    person: str | None  # who that is today. None for a guest
    own_name: str | None  # None once erased
    name: str | None = None  # the room's choice, over their own
    joined_to: str | None = None  # the entry that it counts as
    removed: bool = False
    # Chosen names that may have to be put back, by the number of the deed that replaced each.
    earlier_names: tuple[tuple[int, str], ...] = ()

    @property
    def shown_name(self) -> str:
        """As a member by itself."""
        return self.name or (REMOVED_NAME if self.removed else self.own_name or ERASED_NAME)


@dataclass(frozen=True, slots=True, eq=False)
class Member:
    id: str
    rank: int  # the lowest has been in the book longest
    entries: tuple[BookEntry, ...]  # first, the one that the others count as
    people: tuple[str, ...]  # who hold it. Nobody holds a guest
    removed: bool
    named_by: tuple[BookEntry, ...]  # those of one person, or one guest's
    chosen_name: str | None
    plain_name: str
    name: str  # numbered if an older member has it too

    @property
    def is_listed(self) -> bool:
        """Under a name that is theirs alone."""
        return not self.removed and self.plain_name is not ERASED_NAME

    @property
    def shown_name(self) -> str:
        """Someone may have been removed for their name, so it does not stay on show."""
        return self.chosen_name or (REMOVED_NAME if self.removed else self.plain_name)


class Book:
    def __init__(self, entries: Iterable[BookEntry] = ()) -> None:
        """Oldest first."""
        self.entries = {entry.id: entry for entry in entries}
        self.members = [_member(rank, group) for rank, group in enumerate(_grouped(self.entries))]
        listed = [member for member in self.members if member.is_listed]
        for member, name in zip(listed, told_apart(m.plain_name for m in listed), strict=True):
            if name is not member.plain_name:
                self.members[member.rank] = replace(member, name=name)
        self._by_name = {folded(m.name): m for m in self.members if m.is_listed}
        by_entry = {entry.id: member for member in self.members for entry in member.entries}
        by_person = {e.person: by_entry[e.id] for e in self.entries.values() if e.person}
        self._by_id = by_person | by_entry

    def member_of(self, id_: str) -> Member | None:
        """By an entry's id, or a person's."""
        return self._by_id.get(id_)

    def called(self, name: str) -> Member | None:
        return self._by_name.get(folded(name))

    @cached_property
    def chosen_names(self) -> dict[str, str]:
        """By person, or by a guest's entry."""
        named = (member for member in self.members if member.chosen_name)
        return {id_: m.shown_name for m in named for id_ in m.people or [m.id]}

    def side_by_side(self, shown: Sequence[Member | str], hide_removed: bool = False) -> list[str]:
        """Names for one screen or sheet. Anyone else, or a member's second seat, is numbered."""
        firsts: dict[Member, int] = {}
        for at, each in enumerate(shown):
            if isinstance(each, Member) and each.is_listed:
                firsts.setdefault(each, at)
        names = {at: member.name for member, at in firsts.items()}
        others = {
            at: each
            if isinstance(each, str)
            else each.shown_name
            if hide_removed
            else each.plain_name
            for at, each in enumerate(shown)
            if at not in names
        }
        names.update(zip(others, told_apart(others.values(), self._by_name), strict=True))
        return [names[at] for at in range(len(shown))]


def _grouped(entries: dict[str, BookEntry]) -> list[list[BookEntry]]:
    leads_to = {e.id: e.joined_to for e in entries.values() if e.joined_to in entries}
    # A person who has had several ids is one member: whoever they were joined to, or their first.
    first_of: dict[str, str] = {}
    for entry in entries.values():
        target = entries.get(entry.joined_to or "")
        if entry.person and target and target.person != entry.person:
            first_of.setdefault(entry.person, entry.id)
    for entry in entries.values():
        if entry.person and first_of.setdefault(entry.person, entry.id) != entry.id:
            leads_to.setdefault(entry.id, first_of[entry.person])

    age = {id_: number for number, id_ in enumerate(entries)}
    groups: dict[str, list[BookEntry]] = {}
    for entry in entries.values():
        path = [entry.id]
        while (further := leads_to.get(path[-1])) and further not in path:
            path.append(further)
        # Device links can close a circle, which its oldest entry then heads.
        root = min(path[path.index(further) :], key=age.__getitem__) if further else path[-1]
        group = groups.setdefault(root, [entries[root]])
        if entry.id != root:
            group.append(entry)
    return list(groups.values())


def _member(rank: int, entries: Sequence[BookEntry]) -> Member:
    root = entries[0]
    held = [entry for entry in entries if entry.person and entry.own_name]
    lead = root if root.own_name or not held else held[0]
    named_by = [e for e in entries if e is lead or (lead.person and e.person == lead.person)]
    chosen = next((entry.name for entry in named_by if entry.name), None)
    name = chosen or lead.own_name or ERASED_NAME
    return Member(
        id=root.id,
        rank=rank,
        entries=tuple(entries),
        people=tuple(dict.fromkeys(entry.person for entry in held if entry.person)),
        removed=bool(held) and all(entry.removed for entry in held),
        named_by=tuple(named_by),
        chosen_name=chosen,
        plain_name=name,
        name=name,
    )
