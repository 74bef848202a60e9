"""Every layout of Mass, listed from the rules alone, for tests to count by brute force."""

from functools import cache

import numpy as np

BARS = [
    tuple((row + down * step, column + (1 - down) * step) for step in range(4))
    for down in (0, 1)
    for row in range(9 - 3 * down)
    for column in range(6 + 3 * down)
]


def touch(one, other):
    return any(abs(a - c) <= 1 and abs(b - d) <= 1 for a, b in one for c, d in other)


@cache
def _layouts(level):
    if level == 1:
        return np.arange(len(BARS))[:, None]
    follows = np.triu([[not touch(one, other) for other in BARS] for one in BARS])
    smaller = _layouts(level - 1)
    rows, bars = np.nonzero(follows[smaller].all(axis=1))
    return np.column_stack([smaller[rows], bars])


@cache
def all_boards(level):
    """A row of 81 truth values for each legal layout."""
    covers = np.array([[divmod(hole, 9) in bar for hole in range(81)] for bar in BARS])
    return np.logical_or.reduce([covers[bars] for bars in _layouts(level).T])


def boards_fitting(view):
    boards = all_boards(view.level)
    for hole, answer in view.turns:
        boards = boards[boards[:, hole] == (answer != "EMPTY")]
    return boards
