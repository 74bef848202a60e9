"""Reasoning where a clue may be false, so that it is of use only once it is marked as true.

Each clue has a spot, which is marked yes if the clue is false.
"""

from collections.abc import Iterator
from copy import copy
from itertools import combinations
from typing import Self

from game.core.jobs import Job, at_once
from game.core.reasoning.marks import Marks, each
from game.core.reasoning.solver import (
    FAIR,
    HARD,
    KEEN,
    LONGEST_TRIAL,
    PLAIN,
    WITNESSES,
    Breach,
    Deduction,
    Logic,
    Trial,
    from_trial,
    shortest_trial,
)

CLASH, CAUGHT = "clash", "caught"


class AnyLiar:
    """What holds whether or not one clue must be false."""

    def __init__(self, honest: Logic, first_spot: int, doubted: int) -> None:
        """`doubted` has a bit for each given that may be false."""
        self._honest, self._first = honest, first_spot
        self._all = self.in_use = doubted << first_spot
        self.start, self.trivial = honest.start, honest.trivial | {CAUGHT}

    def using(self, givens: int) -> Self:
        fewer = copy(self)
        fewer.in_use = self._all & givens << self._first
        return fewer

    def closed(self, marks: Marks) -> Marks:
        yes, no = self._honest.closed(marks)
        return Marks(yes, no | self._all & ~yes if yes & self._all else no)

    def is_solved(self, marks: Marks) -> bool:
        return self._honest.is_solved(marks.within(~self._all))

    def steps(self, marks: Marks, heaviest: int) -> Iterator[Deduction]:
        for step in self._trusting(marks.no).steps(marks.within(~self._all), heaviest):
            yield step._replace(basis=step.basis.plus(Marks(no=self._spots(step.givens))))

    def breach(self, marks: Marks) -> Breach | None:
        breach = self._trusting(marks.no).breach(marks.within(~self._all))
        return breach and breach._replace(basis=breach.basis.plus(Marks(no=self._spots(breach.givens))))

    def trials(self, marks: Marks, heaviest: int) -> Job[Deduction | None]:
        suspects = self.in_use & ~marks.spots
        alone = [1 << spot for spot in each(suspects)] if heaviest >= KEEN else []
        pairs = (one | other for one, other in combinations(alone, 2))
        groups = [Marks(no=group) for group in (*alone, *pairs) if group != suspects]
        longest = LONGEST_TRIAL if heaviest >= HARD else 1
        if trial := (yield from shortest_trial(self, marks, groups, FAIR, longest)):
            group, weight = trial.supposed.no, KEEN if len(trial.steps) < 2 else HARD
            proved = Marks(group) if group.bit_count() == 1 else Marks(no=suspects & ~group)
            return from_trial(CLASH, weight, proved, marks, trial)
        step = yield from self._trusting(marks.no).trials(marks.within(~self._all), heaviest)
        return step and step._replace(basis=step.basis.plus(Marks(no=self._spots(step.givens))))

    def _trusting(self, spots: int) -> Logic:
        return self._honest.using((spots & self.in_use) >> self._first)

    def _spots(self, givens: tuple[int, ...]) -> int:
        return sum(1 << self._first + given for given in givens)


class OneLiar(AnyLiar):
    """Exactly one clue is false."""

    def closed(self, marks: Marks) -> Marks:
        yes, no = super().closed(marks)
        suspects = self._all & ~no
        return Marks(yes | suspects if suspects.bit_count() == 1 else yes, no)


class MaybeLiar(AnyLiar):
    """At most one clue is false."""

    def steps(self, marks: Marks, heaviest: int) -> Iterator[Deduction]:
        suspects = self.in_use & ~marks.spots
        if suspects and (breach := self._trusting(suspects).breach(marks.within(~self._all))):
            if liar := self._spots(breach.givens):
                yield from_trial(CAUGHT, PLAIN, Marks(liar), marks, Trial(Marks(no=liar), (), breach))
            return
        yield from super().steps(marks, heaviest)
        if suspects and heaviest >= FAIR:
            agreeing = (self._agreed(marks, *pair) for pair in self._independent(marks, heaviest))
            yield from sorted(filter(None, agreeing), key=lambda step: step.weight)

    def trials(self, marks: Marks, heaviest: int) -> Job[Deduction | None]:
        """A clash is the last resort, since there may be none. What is only supposed calls no witnesses."""
        plain = AnyLiar(self._honest, self._first, self._all >> self._first).using(self.in_use >> self._first)
        return plain.trials(marks, heaviest) if heaviest >= HARD else at_once(None)

    def _independent(self, marks: Marks, heaviest: int) -> Iterator[tuple[Deduction, Deduction]]:
        """Pairs of steps of which one lie cannot spoil both."""
        suspects = self.in_use & ~marks.spots
        steps = self._trusting(marks.no | suspects).steps(marks.within(~self._all), heaviest)
        doubtful = [(step, spots) for step in steps if (spots := self._spots(step.givens) & suspects)]
        return ((one, other) for (one, own), (other, its) in combinations(doubtful, 2) if not own & its)

    def _agreed(self, marks: Marks, one: Deduction, other: Deduction) -> Deduction | None:
        if not (shared := one.marks.shared_with(other.marks)).spots:
            return None
        givens = tuple(sorted({*one.givens, *other.givens}))
        basis = one.basis.plus(other.basis).plus(marks.within(self._spots(givens)))
        weight = max(FAIR, one.weight, other.weight)
        return Deduction(WITNESSES, weight, shared, basis, givens, witnesses=(one, other))
