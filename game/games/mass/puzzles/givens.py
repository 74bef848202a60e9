"""What a puzzle of Mass gives: pins, and the counts of lines."""

from functools import cache
from typing import NamedTuple

from game.games.mass.size import Hole, Size, mask


class Pin(NamedTuple):
    hole: Hole
    full: bool


class Count(NamedTuple):
    across: bool  # It is of a row, and else of a column.
    line: int  # From 0.
    full: int


Given = Pin | Count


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
