"""The solver for a size with too many rows to weigh them all in each position. It proves nothing.

A field tries only the guesses that the game's estimate rates best, and one of each rating. That leaves out
the guesses that differ by a symmetry, without looking for any.
"""

from collections.abc import Callable

import numpy as np

from packager.tables.code_puzzles import Numbers, Puzzle
from packager.tables.code_solver import Options, Position, Solver, group_costs, least_totals, near_the_best

_FEW_CODES = 30  # Among so few, the best guess leaves the most fields or one less, which is quick to count.


class RoughSolver(Solver):
    def __init__(self, puzzle: Puzzle, on_position: Callable[[], object], width: int, opening: str) -> None:
        super().__init__(puzzle, on_position, width)
        self._shortlists = {puzzle.codes.tobytes(): np.array([self._numbers[opening]])}

    def _options(self, position: Position) -> Options:
        self._on_position()
        codes, guesses = position.codes, self._guesses(position)
        sizes = self._sizes(codes, guesses)[:, 1:]
        branches = int(np.count_nonzero(sizes, axis=1).max())
        floors = len(codes) + least_totals(branches, len(self._puzzle.codes))[sizes].sum(axis=1)
        return Options(guesses, floors, branches, guesses)

    def _guesses(self, position: Position) -> Numbers:
        if (key := position.codes.tobytes()) not in self._shortlists:
            self._shortlists[key] = self._best_rated(position.codes)
        return self._shortlists[key]

    def _best_rated(self, codes: Numbers) -> Numbers:
        clues, guesses = self._puzzle.clues[codes], np.arange(len(self._puzzle.rows))
        if len(codes) <= _FEW_CODES:
            parts = np.bitwise_count(np.bitwise_or.reduce(np.uint32(1) << clues))
            parts[codes] += 1  # A chance to win saves as much as one more field.
            guesses = np.flatnonzero(parts >= parts.max() - 1)
            clues = clues.take(guesses, axis=1)
        # Counting clue by clue in the smallest type is several times quicker than `_sizes`.
        small, costs = np.min_scalar_type(len(codes)), np.zeros(len(guesses), np.intp)
        for clue in range(1, self._kinds):
            sizes = (clues == clue).view(np.uint8).sum(axis=0, dtype=small)
            costs += group_costs(self._puzzle.kind, len(self._puzzle.codes)).take(sizes)
        near = np.flatnonzero(near_the_best(costs, len(codes)))
        best: Numbers = guesses[near[np.unique(costs[near], return_index=True)[1][: self._width]]]
        return best
