"""Who is asking to be whom, who is being asked, and how earlier requests came out."""

from collections.abc import Callable

from app.rooms.snapshot import Snapshot


class Claims:
    def __init__(self, stored: Snapshot) -> None:
        self.asked = dict(stored.asked)  # claimant -> the member whom they say they are
        self.refused: dict[str, str] = {}  # the same, until the claimant moves on
        self.namesakes = dict(stored.namesakes)  # a newcomer -> the member whom they may be
        self.waiting = set(stored.waiting)  # kept from a seat that may be their second
        self.at_door: set[str] = set()  # of a locked room. They knock again after a restart
        self.moved = dict(stored.moved)  # a player -> who has their seat now
        # Those whose seat was not handed to them by its rightful player: perhaps an opponent.
        self.on_trust = set(stored.on_trust)

    def asked_inside(self) -> dict[str, str]:
        return {who: whose for who, whose in self.asked.items() if who not in self.at_door}

    def wonder(self, player: str, member: str) -> None:
        self.namesakes[player] = member

    def ask(self, claimant: str, player: str) -> None:
        self.lapse(claimant)
        self.asked[claimant] = player

    def ask_at_door(self, claimant: str, player: str) -> None:
        self.ask(claimant, player)
        self.at_door.add(claimant)

    def leave_door(self, player: str) -> None:
        self.at_door.discard(player)

    def keep_waiting(self, player: str) -> None:
        self.waiting.add(player)

    def stop_waiting(self, player: str) -> None:
        self.waiting.discard(player)

    def refuse(self, claimant: str) -> None:
        self.refused[claimant] = self.asked.pop(claimant)
        self.namesakes.pop(claimant, None)

    def grant(self, claimant: str) -> None:
        player = self.asked[claimant]
        self.drop(claimant)
        self.refuse_those_for(player)

    def note_move(self, player: str, heir: str, trusted: bool) -> None:
        self.drop(heir)
        self.waiting -= {player, heir}
        self.moved = {was: heir if now == player else now for was, now in self.moved.items()}
        self.moved[player] = heir
        self.moved.pop(heir, None)
        if player in self.on_trust or not trusted:
            self.take_on_trust(heir)
        else:
            self.on_trust.discard(heir)
        self.on_trust.discard(player)

    def take_on_trust(self, player: str) -> None:
        self.on_trust.add(player)

    def lapse(self, claimant: str) -> None:
        """If they were asked who they are, they will be asked again."""
        self.asked.pop(claimant, None)
        self.refused.pop(claimant, None)

    def drop(self, claimant: str) -> None:
        self.lapse(claimant)
        self.namesakes.pop(claimant, None)

    def forget(self, player: str) -> None:
        """They have a seat again, or are no longer known."""
        self.drop(player)
        self.moved.pop(player, None)

    def drop_unseated(self, is_seated: Callable[[str], bool]) -> None:
        self.on_trust = set(filter(is_seated, self.on_trust))

    def refuse_those_for(self, player: str) -> None:
        for claimant in [who for who, whose in self.asked.items() if whose == player]:
            self.refuse(claimant)

    def join(self, old: str, new: str) -> None:
        def joined(pairs: dict[str, str]) -> dict[str, str]:
            renamed = ([new if who == old else who for who in pair] for pair in pairs.items())
            return {one: other for one, other in renamed if one != other}

        def each_joined(players: set[str]) -> set[str]:
            return {new if who == old else who for who in players}

        self.asked, self.refused = joined(self.asked), joined(self.refused)
        self.namesakes, self.moved = joined(self.namesakes), joined(self.moved)
        self.waiting, self.at_door = each_joined(self.waiting), each_joined(self.at_door)
        self.on_trust = each_joined(self.on_trust)
