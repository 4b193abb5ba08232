"""Cards that are being carried. These messages are unnumbered, may be dropped and are not kept."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


class SeeHands(Struct):
    """Asks for so many `more` of the `hands` message, or with 0 for no more."""

    more: Annotated[int, Meta(ge=0)]


class Reach(Struct, kw_only=True, omit_defaults=True):
    """A card, and how far it is on its `way` from its seat to a pile, in percent.

    With no `to` it is only lifted, and with no `card` the hand has let go.
    """

    card: str | None = None
    to: Literal["dutch", "post"] | None = None
    pile: Annotated[int, Meta(ge=0)] | None = None
    way: Annotated[int, Meta(ge=0, le=100)] = 0


class CarriedCard(Reach, kw_only=True):
    """A bot's has no `player`, and gets there `in_ms`. With no more news, it goes home `by_ms`."""

    seat: int
    by_ms: int
    player: str | None = None
    in_ms: int = 0


class CarriedCards(Struct, omit_defaults=True):
    """The hands that have moved. With `rest_ms`, the server is busy: send no reach for so long."""

    hands: list[CarriedCard]
    rest_ms: int = 0
