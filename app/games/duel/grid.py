"""The grid, and where a card takes a token. A square is (x, y) from the south-west corner."""

from app.games.duel.cards import Card, value

Square = tuple[int, int]

SIZE = 10
STARTS: tuple[Square, Square] = ((4, 0), (5, 9))

_DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))
_NORTH_SOUTH = ((0, 1), (0, -1))
_STRAIGHT = (*_NORTH_SOUTH, (1, 0), (-1, 0))


def stride(card: Card) -> int:
    return value(card) // 3


def is_diagonal(card: Card) -> bool:
    return value(card) % 2 == 1


def distance(one: Square, other: Square) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def reach(card: Card, start: Square, rival: Square, straight: bool) -> list[Square]:
    """Every square on which the card can leave the token, `start` first."""
    squares = [start]
    steps = stride(card)
    for dx, dy in _DIAGONAL if is_diagonal(card) else _STRAIGHT if straight else _NORTH_SOUTH:
        x, y = start
        for _ in range(steps):
            x, y = x + dx, y + dy
            if not (0 <= x < SIZE and 0 <= y < SIZE) or (x, y) == rival:
                break
            squares.append((x, y))
    return squares


def square_name(square: Square) -> str:
    """As on a chessboard: a1 to j10."""
    return f"{chr(ord('a') + square[0])}{square[1] + 1}"
