"""Whole numbers that must not be taken for a seat's number.

Each is a plain `int` when the program runs. To the type checker it is a type apart: a `NewType`
would still be accepted wherever a seat's number is wanted.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    class SeatId:
        """A seat's number shifts as seats close up, but its id does not."""

        def __init__(self, value: int, /) -> None: ...

    class DeckIndex:
        """A deck's place in a round's record, which leaves out the seats that were not dealt in."""

        def __init__(self, value: int, /) -> None: ...

        def __index__(self) -> int: ...

else:
    SeatId = DeckIndex = int
