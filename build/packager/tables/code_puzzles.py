"""Code-breaking puzzles as the solver sees them: a table of clues, and the symmetries of their guesses."""

from functools import cache
from itertools import permutations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.code.opponents.candidates import Candidates
from game.code.size import STANDARD

Numbers = NDArray[np.intp]


class Puzzle(NamedTuple):
    symbols: str
    rows: list[str]  # Every guess, in counting order. Guesses and codes go by their index here.
    codes: Numbers
    clues: NDArray[np.uint8]  # By code, then by guess. Clue 0 is the one that cracks the code.


def our_puzzle(kind: str) -> Puzzle:
    rows, candidates = _rows(STANDARD.digits), Candidates(STANDARD.codes, kind, STANDARD.places)
    codes = np.flatnonzero(np.isin(rows, STANDARD.codes))
    clues = np.zeros((len(rows), len(rows)), np.uint8)
    clues[codes] = np.array([np.frombuffer(candidates.clues(row), np.uint8) for row in rows]).T
    return Puzzle(STANDARD.digits, rows, codes, _renumbered(clues))


def puzzle_with_repeats(colours: int) -> Puzzle:
    """The variant whose optima are published: codes may repeat symbols, and clues are counts."""
    rows = _rows(STANDARD.digits[:colours])
    digits = np.array(list(product(range(colours), repeat=STANDARD.places)))
    full = (digits[:, None] == digits).sum(axis=2)
    copies = (digits[:, :, None] == np.arange(colours)).sum(axis=1)
    dots = np.minimum(copies[:, None], copies).sum(axis=2)
    clues = (full * STANDARD.places + dots).astype(np.uint8)
    return Puzzle(STANDARD.digits[:colours], rows, np.arange(len(rows)), _renumbered(clues))


def orbits(symbols: str, history: tuple[str, ...], codes: Numbers) -> Numbers:
    """A number for each row. Rows share one if a symmetry of the codes left maps one to the other."""
    used = "".join(sorted(set("".join(history))))
    images = []
    for places in permutations(range(STANDARD.places)):
        renaming = {(row[source], row[place]) for row in history for place, source in enumerate(places)}
        if len(renaming) == len(used):
            images.append(_images(symbols, places, used, "".join(new for _, new in sorted(renaming))))
    # Keeping the guesses is not enough where clues go box by box: moving places moves their marks too.
    least: Numbers = np.minimum.reduce([image for image in images if np.isin(image[codes], codes).all()])
    return least


@cache
def _images(symbols: str, places: tuple[int, ...], used: str, renamed: str) -> Numbers:
    """Each row with its places moved and its symbols renamed; unused symbols enter in their order."""
    size, rows = len(symbols), np.arange(len(symbols) ** STANDARD.places)
    unused = np.array([index for index, symbol in enumerate(symbols) if symbol not in used] + [-1])
    names = np.full((len(rows), size), -1)
    for old, new in zip(used, renamed, strict=True):
        names[:, symbols.index(old)] = symbols.index(new)
    entered, images = np.zeros_like(rows), np.zeros_like(rows)
    for source in places:
        symbol = rows // size ** (STANDARD.places - 1 - source) % size
        enters = names[rows, symbol] < 0
        names[rows[enters], symbol[enters]] = unused[entered[enters]]
        entered += enters
        images = images * size + names[rows, symbol]
    return images


def _rows(symbols: str) -> list[str]:
    return list(map("".join, product(symbols, repeat=STANDARD.places)))


def _renumbered(clues: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """The clues that occur, numbered from the highest down: four full dots score highest."""
    occurring = np.unique(clues)[::-1]
    numbers = np.zeros(256, np.uint8)
    numbers[occurring] = np.arange(len(occurring))
    return numbers[clues]
