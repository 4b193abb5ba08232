"""Who is asking for whose seat, and how earlier requests came out."""

from collections.abc import Callable

from app.rooms.snapshot import Snapshot


class Claims:
    def __init__(self, stored: Snapshot) -> None:
        self.asked: dict[str, str] = {}  # claimant -> the player whose seat they ask for
        self.refused: dict[str, str] = {}  # the same, until the claimant moves on
        self.moved = dict(stored.moved)  # a player -> who has their seat now
        # Those whose seat was not handed to them by its rightful player: perhaps an opponent.
        self.on_trust = set(stored.on_trust)

    def ask(self, claimant: str, player: str) -> None:
        self.drop(claimant)
        self.asked[claimant] = player

    def refuse(self, claimant: str) -> None:
        self.refused[claimant] = self.asked.pop(claimant)

    def grant(self, claimant: str, by_the_player: bool) -> None:
        player = self.asked.pop(claimant)
        self.refuse_those_for(player)
        self.moved = {was: claimant if now == player else now for was, now in self.moved.items()}
        self.moved[player] = claimant
        self.moved.pop(claimant, None)
        if player in self.on_trust or not by_the_player:
            self.take_on_trust(claimant)
        else:
            self.on_trust.discard(claimant)
        self.on_trust.discard(player)

    def take_on_trust(self, player: str) -> None:
        self.on_trust.add(player)

    def drop(self, claimant: str) -> None:
        self.asked.pop(claimant, None)
        self.refused.pop(claimant, None)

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

        self.asked, self.refused = joined(self.asked), joined(self.refused)
        self.moved = joined(self.moved)
        self.on_trust = {new if who == old else who for who in self.on_trust}
