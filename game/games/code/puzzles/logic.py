"""The techniques of Code in their order, for each kind of puzzle."""

from collections.abc import Iterator
from copy import copy
from itertools import combinations, islice, permutations, product
from typing import Self

from game.core.jobs import Job
from game.core.reasoning.marks import NO_MARKS, Marks, each, mark
from game.core.reasoning.solver import (
    FAIR,
    HARD,
    KEEN,
    SUPPOSE,
    Breach,
    Deduction,
    from_trial,
    shortest_trial,
)
from game.games.code import spots
from game.games.code.breaker import BreakerView
from game.games.code.puzzles import counting, places, rows

TELL_APART = "tell-apart"

_EASILY_TOLD_APART, MOST_LISTED = 4, 11


class CodeLogic:
    """Every clue is true."""

    start = NO_MARKS
    trivial = frozenset(("open-dots", "all-found", "just-enough", "no-place", "one-place", "one-symbol"))

    def __init__(self, view: BreakerView) -> None:
        self.view, self.size, self._boxes = view, view.size, view.clues == "boxes"
        self.rows = [rows.clued(number, turn, view.size) for number, turn in enumerate(view.turns)]

    def using(self, givens: int) -> Self:
        fewer = copy(self)
        fewer.rows = [row for row in self.rows if givens >> row.number & 1]
        return fewer

    def closed(self, marks: Marks) -> Marks:
        return spots.closed(marks, self.size)

    def is_solved(self, marks: Marks) -> bool:
        return (marks.yes & spots.CELLS).bit_count() == self.size.places

    def steps(self, marks: Marks, heaviest: int) -> Iterator[Deduction]:
        size = self.size
        for row in self.rows:
            yield from (rows.by_boxes if self._boxes else rows.at_a_glance)(row, marks)
        yield from places.by_length(marks, size)
        for row in self.rows:
            yield from rows.by_counting(row, marks)
        yield from places.by_elimination(marks, size)
        for row in self.rows:
            yield from rows.by_open_dots(row, marks)
        if heaviest < FAIR:
            return
        for row in self.rows:
            yield from rows.by_full_dots(row, marks)
        for row in self.rows:
            yield from rows.by_the_rest(row, marks, size)
        if heaviest < KEEN:
            return
        plain = [row for row in self.rows if row.plain]
        for one, other in combinations(plain, 2):
            yield from rows.by_adding_up(one, other, marks, size)
        compared = (step for pair in permutations(plain, 2) for step in rows.by_difference(*pair, marks))
        yield from sorted(compared, key=lambda step: step.technique != "one-change")

    def breach(self, marks: Marks) -> Breach | None:
        for row in self.rows:
            if breach := rows.breach_of(row, marks):
                return breach
        return places.breach_of(marks, self.size)

    def trials(self, marks: Marks, heaviest: int) -> Job[Deduction | None]:
        if heaviest < HARD:
            return None
        unknown = each(spots.grid_of(self.size) & ~marks.spots)
        suppositions = [mark(spot, True) for spot in unknown]
        suppositions += [mark(spot, False) for spot in unknown if spot < spots.WIDTH]
        trial = yield from shortest_trial(self, marks, suppositions, FAIR)
        return trial and from_trial(SUPPOSE, HARD, trial.supposed.opposite(), marks, trial)


class TwoLogic(CodeLogic):
    """It ends with a guess that tells apart the codes that are left."""

    def is_solved(self, marks: Marks) -> bool:
        return bool(marks.yes & spots.GUESS)

    def trials(self, marks: Marks, heaviest: int) -> Job[Deduction | None]:
        left = counting.codes(self.view)
        if len(left) > MOST_LISTED or self._allows_more_than(len(left), marks):
            return (yield from super().trials(marks, heaviest))
        weight = KEEN if len(left) <= _EASILY_TOLD_APART else HARD
        guess = counting.telling_guess(self.view) if weight <= heaviest else None
        return Deduction(TELL_APART, weight, spots.as_guess(guess), marks) if guess else None

    def _allows_more_than(self, count: int, marks: Marks) -> bool:
        """Only when the marks leave just the codes that fit can a person read those off."""
        size, inside = self.size, set(spots.symbols_in(marks.yes & spots.LINE))
        lines = (spots.in_place((1 << size.symbols) - 1, place) for place in range(size.places))
        choices = product(*(spots.symbols_in(line & ~marks.no) for line in lines))
        allowed = (row for row in choices if inside <= set(row) and size.allows("".join(row)))
        return any(islice(allowed, count, None))
