"""The grid, and where a card takes a token. A square is (x, y) from the south-west corner."""

from functools import cache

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
    for ray in _rays(value(card), start, straight):
        squares += ray[: ray.index(rival)] if rival in ray else ray
    return squares


@cache
def _rays(worth: int, start: Square, straight: bool) -> tuple[tuple[Square, ...], ...]:
    """On an empty grid: the squares in each direction, nearest first."""
    ways = _DIAGONAL if worth % 2 else _STRAIGHT if straight else _NORTH_SOUTH
    steps = range(1, worth // 3 + 1)
    lines = ([(start[0] + dx * step, start[1] + dy * step) for step in steps] for dx, dy in ways)
    rays = (tuple((x, y) for x, y in line if 0 <= x < SIZE and 0 <= y < SIZE) for line in lines)
    return tuple(filter(None, rays))


def square_name(square: Square) -> str:
    """As on a chessboard: a1 to j10."""
    return f"{chr(ord('a') + square[0])}{square[1] + 1}"
