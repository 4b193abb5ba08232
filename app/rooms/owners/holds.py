"""Who acts as which member, and what each has done that an older device could still reverse.

To the site each device here is a person of its own. A member's first device has rank 0, and one
that is vouched for ranks after all that came before it, until one of those says "that was me".
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from app.rooms.snapshot import Deed, DeedKind, Hold, Snapshot

MOST_FOR_A_MEMBER = 10
MOST_IN_A_ROOM = 500


class Holds:
    def __init__(self, stored: Snapshot) -> None:
        self.all: tuple[Hold, ...] = ()  # oldest first
        self._acting: dict[str, Hold] = {}
        self._devices: dict[str, list[str]] = {}
        self._keep(stored.holds)

    # Who is who.

    def member_of(self, player: str) -> str:
        hold = self._acting.get(player)
        return hold.member if hold else player

    def devices_of(self, player: str) -> Sequence[str]:
        """Everyone who acts as the same member, the highest in rank first."""
        return self._devices.get(self.member_of(player)) or (player,)

    def devices_from(self, player: str) -> list[str]:
        """Theirs, less any that outranks this one and so may not be the same person at all."""
        rank = self.rank_of(player)
        return [device for device in self.devices_of(player) if self.rank_of(device) >= rank]

    def are_one(self, player: str | None, other: str | None) -> bool:
        return bool(player and other and self.member_of(player) == self.member_of(other))

    def rank_of(self, player: str) -> int:
        hold = self._acting.get(player)
        return hold.rank if hold else 0

    def involves(self, player: str) -> bool:
        """They act as a member, or someone has acted as them."""
        return player in self._acting or player in self._devices

    def people(self) -> set[str]:
        return {id_ for hold in self.all for id_ in hold.people()}

    def doubts_of(self, player: str) -> list[Hold]:
        """Those about which they are asked "Was that you?"."""
        if not self.involves(player):
            return []
        return [hold for hold in self.all if self._answers_for(player, hold)]

    def is_asked_about(self, player: str, newcomer: str) -> bool:
        return any(hold.person == newcomer for hold in self.doubts_of(player))

    def is_safe(self, player: str, remover: str | None, owner: str | None) -> bool:
        """From being removed: an older device, an owner's, or one that may yet undo the remover."""
        if not self.involves(player):
            return False
        if remover and self.are_one(player, remover):
            devices = self.devices_of(player)
            return devices.index(player) < devices.index(remover)
        doubts = self.doubts_of(player)
        return self.are_one(player, owner) or any(self._covers(hold, remover) for hold in doubts)

    def has_space(self, member: str, is_in_use: Callable[[str], bool]) -> bool:
        """Someone whose browser forgets them every week must not run out."""
        return not self._is_full(member) or self._spare(member, is_in_use) is not None

    # Vouching, and its answer.

    def grant(
        self, player: str, member: str, by: str, at: datetime, is_in_use: Callable[[str], bool]
    ) -> None:
        spare = self._spare(member, is_in_use) if self._is_full(member) else None
        rank = 1 + max((hold.rank for hold in self.all if hold.member == member), default=0)
        kept = (hold for hold in self.all if hold is not spare)
        self._keep([*kept, Hold(player, member, rank, by, at)])

    def confirm(self, player: str, by: str) -> None:
        """They, and any device that they have called their own, now rank with `by`."""
        confirmed = self._in_question(player, by)
        self._change(lambda hold: hold in confirmed, rank=self.rank_of(by))

    def disown(self, player: str, by: str) -> list[Hold]:
        """The holds that end. What was done later about the same things is void too."""
        ended = self._in_question(player, by)
        self._keep(hold for hold in self.all if hold not in ended)
        for deed in (deed for hold in ended for deed in hold.deeds):
            self._void_from(deed)
        return ended

    def end(self, player: str) -> None:
        """They act as nobody from now on. What they did can still be reversed."""
        self._change(lambda hold: hold.person == player, acts=False)

    def join(self, old: str, new: str, owner: str | None) -> None:
        """Two ids are one person, who acts as one member: the room's owner, if either did."""
        if not self.all:
            return
        if self.are_one(old, new):
            senior, junior = sorted((old, new), key=self.devices_of(old).index)
            self.confirm(junior, by=senior)
            self.end(junior)
        else:
            kept = max(new, old, key=lambda id_: (self.are_one(id_, owner), self.involves(id_)))
            other = old if kept == new else new
            self._change(lambda hold: other in (hold.person, hold.member), acts=False)
        self._keep(_under_new_id(hold, old, new) for hold in self.all)

    # What they do.

    def note(self, actor: str, kind: DeedKind, of: str, was: str | None = None) -> int | None:
        """The deed's number, if anyone could come to reverse it.

        What is done by someone who is above doubt stands, whoever did the same thing before.
        """
        if not self.all:
            return None
        deed = Deed(self._next_number(), kind, of, was)
        in_doubt = any(self._covers(hold, actor) for hold in self.all)

        def noted(hold: Hold) -> Hold:
            others = tuple(each for each in hold.deeds if not _same_thing(each, deed))
            if self._covers(hold, actor):  # only how things stood before the first matters
                return replace(hold, deeds=(*others, deed)) if others == hold.deeds else hold
            settles_it = not in_doubt or self._answers_for(actor, hold)
            return replace(hold, deeds=others) if settles_it else hold

        self._keep(map(noted, self.all))
        return deed.number if deed.number in self.deed_numbers() else None

    def note_new_owner(self, owner: str, heir: str) -> None:
        if self.are_one(owner, heir):
            return
        deed, member = Deed(self._next_number(), "room", ""), self.member_of(heir)
        if (own := self._acting.get(owner)) and not _gave_room(own):
            self._change(lambda hold: hold is own, deeds=(*own.deeds, deed))
        for returned in [hold for hold in self.all if hold.member == member]:
            if given := _gave_room(returned):
                self._void_from(given)

    def note_role_passed(self, host: str, heir: str) -> None:
        member = self.member_of(heir)  # whose devices each answer for themselves
        self._change(lambda h: h.member != member and self._covers(h, host), lent_to=heir)

    def note_host(self, host: str | None) -> None:
        """A role that was lent is not the same one when it comes round again."""
        if any(hold.lent_to not in (None, host) for hold in self.all):
            self._change(lambda hold: hold.lent_to != host, lent_to=None)

    def note_seat_taken(self, player: str, game_id: str | None) -> None:
        self._change(lambda hold: hold.acts and hold.person == player, seat_in=game_id)

    def deed_numbers(self) -> set[int]:
        return {deed.number for hold in self.all for deed in hold.deeds}

    def _next_number(self) -> int:
        return 1 + max(self.deed_numbers(), default=0)

    def _answers_for(self, player: str, hold: Hold) -> bool:
        if player == hold.member:
            return hold.rank > 0
        own = self._acting.get(player)
        is_older = own is not None and own.member == hold.member and own.rank < hold.rank
        return is_older and hold.person != player

    def _covers(self, hold: Hold, actor: str | None) -> bool:
        """Their deeds stand or fall with it. In a room that it gave away, every host's do."""
        if not hold.rank or (actor and self._answers_for(actor, hold)):
            return False
        theirs = actor is not None and actor in (hold.acts and hold.person, hold.lent_to)
        return theirs or _gave_room(hold) is not None

    def _in_question(self, player: str, by: str) -> list[Hold]:
        doubts = self.doubts_of(by)
        ranks = {(hold.member, hold.rank) for hold in doubts if hold.person == player}
        return [hold for hold in doubts if (hold.member, hold.rank) in ranks]

    def _is_full(self, member: str) -> bool:
        count = sum(hold.member == member for hold in self.all)
        return count >= MOST_FOR_A_MEMBER or len(self.all) >= MOST_IN_A_ROOM

    def _spare(self, member: str, is_in_use: Callable[[str], bool]) -> Hold | None:
        """The newest, so that no run of newcomers can push an older device out."""
        theirs = [hold for hold in self.all if hold.member == member]
        idle = (h for h in theirs[:0:-1] if not (h.deeds or h.lent_to or is_in_use(h.person)))
        return next(idle, None)

    def _void_from(self, first: Deed) -> None:
        def stands(deed: Deed) -> bool:
            return deed.number < first.number or not _same_thing(deed, first)

        self._keep(replace(hold, deeds=tuple(filter(stands, hold.deeds))) for hold in self.all)

    def _change(self, which: Callable[[Hold], bool], **changes: Any) -> None:
        self._keep(replace(hold, **changes) if which(hold) else hold for hold in self.all)

    def _keep(self, holds: Iterable[Hold]) -> None:
        settled = (hold if hold.rank else replace(hold, deeds=(), lent_to=None) for hold in holds)
        self.all = tuple(
            hold
            for hold in settled
            if hold.person != hold.member and (hold.acts or hold.deeds or hold.lent_to)
        )
        self._acting = {hold.person: hold for hold in self.all if hold.acts}
        self._devices = {hold.member: [hold.member] for hold in self.all}
        for hold in sorted(self._acting.values(), key=lambda hold: hold.rank):
            self._devices[hold.member].append(hold.person)


def _gave_room(hold: Hold) -> Deed | None:
    return next((deed for deed in hold.deeds if deed.kind == "room"), None)


def _same_thing(one: Deed, other: Deed) -> bool:
    return (one.kind, one.of) == (other.kind, other.of)


def _under_new_id(hold: Hold, old: str, new: str) -> Hold:
    ids = {
        name: new for name in ("person", "member", "by", "lent_to") if getattr(hold, name) == old
    }
    deeds = (replace(d, of=new) if (d.kind, d.of) == ("removal", old) else d for d in hold.deeds)
    return replace(hold, **ids, deeds=tuple(deeds))
