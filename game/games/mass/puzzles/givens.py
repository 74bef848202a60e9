"""What a puzzle of Mass gives: pins, the counts of lines, and clues that stand in a hole."""

from functools import cache, lru_cache
from typing import NamedTuple

from game.games.mass.size import SIDES, Hole, Size, mask

LINE, AROUND, NEAREST, HOLE = "line", "around", "nearest", "hole"
NO_LIMIT = 40
FIRST_CLUE = max(SIDES) ** 2  # The spots before it are holes.


class Pin(NamedTuple):
    hole: Hole
    full: bool


class Count(NamedTuple):
    across: bool  # It is of a row, and else of a column.
    line: int  # From 0.
    full: int


class Token(NamedTuple):
    kind: str  # AROUND counts the full holes next to it, and NEAREST the steps to the first full one.
    hole: Hole
    number: int


Given = Pin | Count | Token


class Tally(NamedTuple):
    """What any given comes down to: how many of some holes are full."""

    holes: int
    least: int
    most: int


@lru_cache(maxsize=1024, typed=True)
def tallies(size: Size, given: Given) -> tuple[Tally, ...]:
    if isinstance(given, Pin):
        return (Tally(1 << given.hole, given.full, given.full),)
    if isinstance(given, Count):
        return (Tally(line_mask(size, given.across, given.line), given.full, given.full),)
    if given.kind == HOLE:  # A pin that a trail hides. Unlike a given one it may be false.
        return (Tally(1 << given.hole, given.number, given.number),)
    if given.kind == AROUND:
        return (Tally(size.reach((given.hole,)) & ~(1 << given.hole), given.number, given.number),)
    rings = _rings(size, given.hole)
    return Tally(sum(rings[: given.number]), 0, 0), Tally(rings[given.number], 1, NO_LIMIT)


def covered_by(size: Size, given: Given) -> int:
    return sum(tally.holes for tally in tallies(size, given))


def true_token(size: Size, kind: str, hole: Hole, full: int) -> Token:
    if kind == AROUND:
        return Token(kind, hole, (covered_by(size, Token(kind, hole, 0)) & full).bit_count())
    return Token(kind, hole, next(steps for steps, ring in enumerate(_rings(size, hole)) if ring & full))


def most_on_token(size: Size, kind: str) -> int:
    return 8 if kind == AROUND else 2 * (size.side - 1)


@cache
def _rings(size: Size, hole: Hole) -> list[int]:
    """The holes that are no steps from it, one step, and so on."""
    rings, (row, column) = [0] * (most_on_token(size, NEAREST) + 1), divmod(hole, size.side)
    for other in range(size.holes):
        rings[abs(other // size.side - row) + abs(other % size.side - column)] |= 1 << other
    return rings


@cache
def line_mask(size: Size, across: bool, line: int) -> int:
    side = size.side
    return mask(range(line * side, (line + 1) * side) if across else range(line, size.holes, side))


def line_label(size: Size, count: Count) -> str:
    return size.rows[count.line] if count.across else str(count.line + 1)


def all_lines(size: Size) -> list[tuple[bool, int]]:
    return [(across, line) for across in (True, False) for line in range(size.side)]


def all_counts(size: Size, full: int) -> list[Count]:
    return [Count(*line, (line_mask(size, *line) & full).bit_count()) for line in all_lines(size)]
