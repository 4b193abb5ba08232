"""What a seat's rounds add up to."""

from dataclasses import dataclass
from typing import Any


@dataclass
class Tally:
    """A feat stays None in a game that never reports it."""

    rounds: int = 0
    points: int = 0
    total: int | None = None
    blitzes: int | None = None
    fastest_ms: int | None = None
    fastest_round: int | None = None
    races_won: int | None = None
    races_lost: int | None = None

    def add(self, number: int, score: dict[str, Any], feats: dict[str, Any] | None) -> None:
        self.rounds += 1
        self.points += score["points"]
        self.total = score["total"]
        if not feats:
            return
        # A scorepad knows who went out, but not how fast.
        took = feats.get("went_out_ms")
        self.blitzes = (self.blitzes or 0) + (took is not None or feats.get("went_out", False))
        if took is not None and (self.fastest_ms is None or took < self.fastest_ms):
            self.fastest_ms, self.fastest_round = round(took), number
        if "races_won" in feats:
            self.races_won = (self.races_won or 0) + feats["races_won"]
            self.races_lost = (self.races_lost or 0) + feats["races_lost"]
