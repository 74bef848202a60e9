"""Finds the strategy with the fewest guesses in total, by depth-first branch and bound.

A position is a "field": the set of codes that are still possible. Any row may be guessed, to any depth.
If no guess splits a field into more than k parts, then at best one code is cracked at once, k by the next
guess, and so on. That gives each guess a floor, and guesses are tried from the lowest floor up.
Of guesses that give the same clues, or that differ by a symmetry, only one is tried. Each field keeps its
solution, or its best floor so far.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.games.code.opponents.search import ONE_GUESS, group_cost
from packager.tables.code_puzzles import Numbers, Puzzle, orbits

_MARGIN = ONE_GUESS // 14  # For each code, how far a guess on a shortlist may rate behind the best.


class Position(NamedTuple):
    codes: Numbers
    guesses: Numbers  # One of each set of guesses that earlier positions could not tell apart.
    history: tuple[str, ...]


class Options(NamedTuple):
    """The guesses worth trying in a position, the most promising first."""

    guesses: Numbers
    floors: Numbers  # For each guess, a total that it cannot go below.
    branches: int  # No guess here or further down leaves more fields than this.
    distinct: Numbers


class Solver:
    def __init__(
        self, puzzle: Puzzle, on_position: Callable[[], object] = lambda: None, width: int | None = None
    ) -> None:
        """With a width, only so many guesses are tried in each position, and the result is not proven."""
        self._puzzle, self._width = puzzle, width
        self._on_position = on_position
        self._numbers = {row: number for number, row in enumerate(puzzle.rows)}
        self._kinds = int(puzzle.clues.max()) + 1
        self._solved: dict[bytes, tuple[int, int]] = {}  # A field's least total, and a guess that gives it.
        self._floors: dict[bytes, int] = {}

    def solve(self) -> int:
        """The least total of guesses over all codes."""
        start = Position(self._puzzle.codes, np.arange(len(self._puzzle.rows)), ())
        return self._total(start, len(start.codes) ** 2)

    def best_guess(self, codes: list[str]) -> str:
        """For any field that the solved strategy reaches."""
        if len(codes) <= 2:
            return codes[0]
        field = np.array([self._numbers[code] for code in codes], np.intp)
        return self._puzzle.rows[self._solved[field.tobytes()][1]]

    def _total(self, position: Position, limit: int) -> int:
        """The least total if that is below the limit, and otherwise a floor that is not below it."""
        key = position.codes.tobytes()
        if (known := self._known(position.codes, 0)) >= limit or key in self._solved:
            return known
        options = self._options(position)
        best = None
        for guess, floor in zip(options.guesses.tolist(), options.floors.tolist(), strict=True):
            if floor < limit and (total := self._total_after(position, options, guess, limit)) < limit:
                best, limit = guess, total
                if total <= known:
                    break
        if best is None:
            self._floors[key] = limit
        else:
            self._solved[key] = limit, best
        return limit

    def _total_after(self, position: Position, options: Options, guess: int, limit: int) -> int:
        clues = self._puzzle.clues[position.codes, guess]
        sizes = np.bincount(clues).tolist()
        least = least_totals(options.branches, len(self._puzzle.codes))
        history = (*position.history, self._puzzle.rows[guess])
        total, parts, floors = len(clues), [], []
        for size, clue in sorted((size, clue) for clue, size in enumerate(sizes) if clue and size):
            if size <= 2:
                total += 2 * size - 1
            else:
                parts.append(Position(position.codes[clues == clue], options.distinct, history))
                floors.append(self._known(parts[-1].codes, int(least[size])))
        total += sum(floors)
        # Looking one guess ahead in every part refutes most guesses before any part is solved.
        for at in reversed(range(len(parts))):
            if total >= limit:
                return total
            floor = max(floors[at], self._look_ahead(parts[at]))
            total, floors[at] = total + floor - floors[at], floor
        for part, floor in zip(parts, floors, strict=True):
            if total >= limit:
                return total
            total += self._total(part, limit - total + floor) - floor
        return total

    def _known(self, codes: Numbers, floor: int) -> int:
        key = codes.tobytes()
        return self._solved[key][0] if key in self._solved else max(floor, self._floors.get(key, 0))

    def _look_ahead(self, position: Position) -> int:
        if known := self._known(position.codes, 0):
            return known
        codes, key = position.codes, position.codes.tobytes()
        if len(codes) <= self._kinds + 1:
            # A code that leaves at most one pair is as good as any other row can be.
            parts = np.count_nonzero(self._sizes(codes, codes), axis=1)
            if parts.max() >= len(codes) - 1:
                total = 3 * len(codes) - 1 - int(parts.max())
                self._solved[key] = total, int(codes[parts.argmax()])
                return total
        sizes = self._sizes(codes, self._guesses(position))[:, 1:]
        least = least_totals(int(np.count_nonzero(sizes, axis=1).max()), len(self._puzzle.codes))
        self._floors[key] = len(codes) + int(least[sizes].sum(axis=1).min())
        return self._floors[key]

    def _guesses(self, position: Position) -> Numbers:
        return position.guesses

    def _options(self, position: Position) -> Options:
        self._on_position()
        codes = position.codes
        answers = np.ascontiguousarray(self._puzzle.clues[codes][:, position.guesses].T)
        distinct = position.guesses[_first_of_each(answers.view(f"V{len(codes)}").ravel())]
        guesses = distinct[_first_of_each(orbits(self._puzzle.size, position.history, codes)[distinct])]
        sizes = self._sizes(codes, guesses)[:, 1:]
        branches = int(np.count_nonzero(sizes, axis=1).max())
        floors = len(codes) + least_totals(branches, len(self._puzzle.codes))[sizes].sum(axis=1)
        order = np.lexsort(((sizes * sizes).sum(axis=1), floors))
        order = order[sizes[order].max(axis=1) < len(codes)]
        if self._width:
            order = self._shortlist(order, sizes, len(codes))
        return Options(guesses[order], floors[order], branches, distinct)

    def _shortlist(self, order: Numbers, sizes: Numbers, count: int) -> Numbers:
        """The guesses that the game's estimate rates best, and none that it rates clearly worse."""
        costs = group_costs(self._puzzle.kind, len(self._puzzle.codes))[sizes[order]].sum(axis=1)
        best = np.argsort(costs, kind="stable")[: self._width]
        kept: Numbers = order[best[near_the_best(costs, count)[best]]]
        return kept

    def _sizes(self, codes: Numbers, guesses: Numbers) -> Numbers:
        """For each guess, how many of the codes give each clue."""
        cells = self._puzzle.clues[codes].take(guesses, axis=1) + np.arange(len(guesses)) * self._kinds
        return np.bincount(cells.ravel(), minlength=len(guesses) * self._kinds).reshape(-1, self._kinds)


def near_the_best(costs: Numbers, count: int) -> NDArray[np.bool_]:
    """Which of the guesses for a field of so many codes do not rate clearly worse than the best."""
    return costs <= int(costs.min()) + ONE_GUESS + _MARGIN * count


def _first_of_each(values: Numbers) -> Numbers:
    return np.sort(np.unique(values, return_index=True)[1])


@cache
def group_costs(kind: str, most: int) -> Numbers:
    return np.array([group_cost(size, kind) for size in range(most + 1)])


@cache
def least_totals(branches: int, most: int) -> Numbers:
    """For each size of field, its total if every guess could be the code and left this many fields."""
    depths: list[int] = []
    depth = 0
    while len(depths) < most:
        depths += [depth + 1] * min(branches**depth, most)
        depth += 1
    return np.cumsum([0, *depths[:most]])
