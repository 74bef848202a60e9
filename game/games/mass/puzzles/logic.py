"""The techniques of Mass in their order."""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import Self

from game.core.jobs import Job
from game.core.reasoning.marks import Marks, each, mark
from game.core.reasoning.solver import (
    FAIR,
    HARD,
    KEEN,
    PLAIN,
    SUPPOSE,
    Breach,
    Deduction,
    from_trial,
    shortest_trial,
)
from game.games.mass.puzzles import lines, shapes
from game.games.mass.puzzles.givens import AROUND, LINE, NEAREST, Count, Given, Pin, tallies
from game.games.mass.puzzles.lines import Line
from game.games.mass.puzzles.survey import Survey, union
from game.games.mass.size import Size, mask


class MassLogic:
    trivial = frozenset((*(f"{kind}-complete" for kind in (LINE, AROUND, NEAREST)), "whole-mass", "corners"))

    def __init__(self, size: Size, level: int, givens: Sequence[Given]) -> None:
        self.size, self.level = size, level
        pins = [given for given in givens if isinstance(given, Pin)]
        self.start = Marks(*(mask(pin.hole for pin in pins if pin.full == full) for full in (True, False)))
        self.counts = [
            Line(number, tally.holes, tally.least, LINE if isinstance(given, Count) else given.kind)
            for number, given in enumerate(givens)
            if not isinstance(given, Pin)
            for tally in tallies(size, given)
        ]

    def using(self, givens: int) -> Self:
        fewer = copy(self)
        fewer.counts = [line for line in self.counts if givens >> line.number & 1]
        return fewer

    def closed(self, marks: Marks) -> Marks:
        return marks

    def is_solved(self, marks: Marks) -> bool:
        return marks.yes.bit_count() == self.level * self.size.bar

    def steps(self, marks: Marks, heaviest: int) -> Iterator[Deduction]:
        for line in self.counts:
            yield from lines.by_counting(line, marks)
        survey = Survey(self.size, self.level, marks)
        yield from shapes.by_touching(survey)
        if heaviest < PLAIN:
            return
        yield from shapes.by_placings(survey, heaviest)
        if heaviest < FAIR:
            return
        for line in self.counts:
            yield from lines.by_few_ways(line, survey)
        yield from shapes.by_gaps(survey)
        if heaviest < KEEN:
            return
        yield from lines.by_small_counts(self.counts, survey)
        for line in self.counts:
            yield from lines.by_large_count(line, survey)
        yield from shapes.by_masses_left(survey)
        yield from lines.by_last_mass(self.counts, survey)
        yield from lines.by_holes_left(self.counts, survey)

    def breach(self, marks: Marks) -> Breach | None:
        for line in self.counts:
            if breach := lines.breach_of(line, marks):
                return breach
        return shapes.breach_of(Survey(self.size, self.level, marks))

    def trials(self, marks: Marks, heaviest: int) -> Job[Deduction | None]:
        if heaviest < HARD:
            return None
        # A person tries a hole where some count or some piece of a mass is waiting for one.
        survey = Survey(self.size, self.level, marks)
        waiting = union([*(line.holes for line in self.counts), *map(survey.shape.rim, survey.pieces)])
        holes = each(waiting & survey.unknown)
        suppositions = [mark(hole, value) for value in (True, False) for hole in holes]
        trial = yield from shortest_trial(self, marks, suppositions, FAIR)
        return trial and from_trial(SUPPOSE, HARD, trial.supposed.opposite(), marks, trial)
