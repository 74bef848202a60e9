"""Code-breaking puzzles as the solver sees them: a table of clues, and the symmetries of their guesses."""

from functools import lru_cache
from itertools import permutations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.games.code.candidates import Candidates
from game.games.code.size import Size

Numbers = NDArray[np.intp]


class Puzzle(NamedTuple):
    size: Size
    kind: str
    rows: list[str]  # Every guess, in counting order. Guesses and codes go by their index here.
    codes: Numbers
    clues: NDArray[np.uint8]  # By code, then by guess. Clue 0 is the one that cracks the code.


def puzzle_of(size: Size, kind: str) -> Puzzle:
    rows = list(map("".join, product(size.digits, repeat=size.places)))
    candidates, codes = Candidates(size.codes, kind, size.places), np.flatnonzero(np.isin(rows, size.codes))
    clues = np.zeros((len(rows), len(rows)), np.uint8)
    clues[codes] = _renumbered(np.array([np.frombuffer(candidates.clues(row), np.uint8) for row in rows])).T
    return Puzzle(size, kind, rows, codes, clues)


def orbits(size: Size, history: tuple[str, ...], codes: Numbers) -> Numbers:
    """A number for each row. Rows share one if a symmetry of the codes left maps one to the other."""
    used = "".join(sorted(set("".join(history))))
    images = []
    for places in permutations(range(size.places)):
        renaming = {(row[source], row[place]) for row in history for place, source in enumerate(places)}
        if len(renaming) == len(used):
            images.append(_images(size.digits, places, used, "".join(new for _, new in sorted(renaming))))
    # Keeping the guesses is not enough where clues go box by box: moving places moves their marks too.
    least: Numbers = np.minimum.reduce([image for image in images if np.isin(image[codes], codes).all()])
    return least


@lru_cache(maxsize=2000)
def _images(symbols: str, places: tuple[int, ...], used: str, renamed: str) -> Numbers:
    """Each row with its places moved and its symbols renamed; unused symbols enter in their order."""
    base, rows = len(symbols), np.arange(len(symbols) ** len(places))
    unused = np.array([index for index, symbol in enumerate(symbols) if symbol not in used] + [-1])
    names = np.full((len(rows), base), -1)
    for old, new in zip(used, renamed, strict=True):
        names[:, symbols.index(old)] = symbols.index(new)
    entered, images = np.zeros_like(rows), np.zeros_like(rows)
    for source in places:
        symbol = rows // base ** (len(places) - 1 - source) % base
        enters = names[rows, symbol] < 0
        names[rows[enters], symbol[enters]] = unused[entered[enters]]
        entered += enters
        images = images * base + names[rows, symbol]
    return images


def _renumbered(clues: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """The clues that occur, numbered from the highest down: all full dots score highest."""
    occurring = np.unique(clues)[::-1]
    numbers = np.zeros(256, np.uint8)
    numbers[occurring] = np.arange(len(occurring))
    return numbers[clues]
