"""What the others may be shown of a card that is being carried."""

from app.games.blitz.legal import can_lift
from app.games.blitz.messages import Move, Play
from app.games.blitz.table import Table
from app.games.carrying import Reaching
from app.games.game import Step
from app.protocol.carrying import Reach


def reaching_for(move: Move, ms: int) -> Step[Move]:
    """The wait before a bot's move. For a play, its hand goes all the way to the pile."""
    if not isinstance(move, Play):
        return Step(None, ms)
    return Reaching(None, ms, Reach(card=move.card, to=move.to, pile=move.pile, way=100))


def can_reach(table: Table, seat: int, reach: Reach) -> bool:
    """The card lies face up and loose at this seat, and the pile is there or is the next."""
    layout, card = table.layouts.get(seat), reach.card
    if layout is None or card is None:
        return False
    piles = {"dutch": len(table.dutch) + 1, "post": len(layout.posts), None: 0}[reach.to]
    if reach.pile is not None and reach.pile >= piles:
        return False
    return card in layout.blitz[-1:] + layout.waste[-1:] or any(
        card in post and can_lift(table.rules, post, post.index(card)) for post in layout.posts
    )
