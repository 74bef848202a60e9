"""Solving as a person does: by a game's named techniques, easiest first, and by supposing when they fail."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

from game.core.jobs import Job
from game.core.reasoning.marks import NO_MARKS, Marks

GRADES = range(1, 6)
PLAIN, FAIR, KEEN, HARD = 1, 2, 3, 4  # What a technique weighs. A supposition is HARD.
TRIVIAL = 0  # As a limit, it lets a game leave out all but its trivial techniques.
SUPPOSE, WITNESSES = "suppose", "two-witnesses"
TRYING = "trying"  # No technique: a hint falls back on the exact count.
LONGEST_TRIAL = 3  # Steps between a supposition and what it breaks.


class Breach(NamedTuple):
    """Why some marks cannot all be true."""

    kind: str
    basis: Marks
    givens: tuple[int, ...] = ()
    focus: int = 0


class Trial(NamedTuple):
    supposed: Marks
    steps: "tuple[Deduction, ...]"
    breach: Breach


class Deduction(NamedTuple):
    technique: str
    weight: int
    marks: Marks  # What it proves. None of it was known.
    basis: Marks = NO_MARKS  # The earlier marks that it rests on,
    givens: tuple[int, ...] = ()  # and the indexes of the givens.
    focus: int = 0  # The spots to look at.
    trial: Trial | None = None
    witnesses: "tuple[Deduction, ...]" = ()  # Each shows it, and one lie cannot spoil both.


class Logic(Protocol):
    """The techniques of a game, for one set of givens. It does not know the solution."""

    start: Marks  # What the givens state outright.
    trivial: frozenset[str]  # The techniques that are no decision. On a trail they fill themselves in.

    def using(self, givens: int) -> "Logic":
        """With only some of the givens, one bit each. They keep their numbers."""

    def closed(self, marks: Marks) -> Marks:
        """With all that goes without saying. The other methods take only such marks."""

    def is_solved(self, marks: Marks) -> bool: ...
    def steps(self, marks: Marks, heaviest: int) -> Iterator[Deduction]:
        """Those that need no trial, the easiest first."""

    def breach(self, marks: Marks) -> Breach | None: ...
    def trials(self, marks: Marks, heaviest: int) -> Job[Deduction | None]:
        """The easiest step that needs one."""


class Reasoning(NamedTuple):
    steps: tuple[Deduction, ...]
    marks: Marks
    solved: bool


def next_step(logic: Logic, marks: Marks, heaviest: int = HARD) -> Job[Deduction | None]:
    return next(logic.steps(marks, heaviest), None) or (yield from logic.trials(marks, heaviest))


def reason(logic: Logic, heaviest: int = HARD, most_hard: int | None = None) -> Job[Reasoning]:
    """As far as techniques of up to that weight lead, with at most so many HARD steps."""
    marks, steps, hard = logic.closed(logic.start), [], 0
    while not logic.is_solved(marks):
        step = yield from next_step(logic, marks, KEEN if hard == most_hard else heaviest)
        if not step:
            break
        steps.append(step)
        marks, hard = logic.closed(marks.plus(step.marks)), hard + (step.weight == HARD)
        if len(steps) % 8 == 0:
            yield
    return Reasoning(tuple(steps), marks, logic.is_solved(marks))


def grade_of(steps: Sequence[Deduction]) -> int:
    """The weight of the hardest technique, and one more if a HARD one is needed twice."""
    weights = [step.weight for step in steps]
    return max(weights, default=PLAIN) + (weights.count(HARD) > 1)


def shortest_trial(
    logic: Logic, marks: Marks, suppositions: Iterable[Marks], heaviest: int, longest: int = LONGEST_TRIAL
) -> Job[Trial | None]:
    """One of the suppositions, with the fewest steps of up to that weight after which something breaks."""
    # Taking every step at once is cheap, and shows which suppositions cannot break so soon.
    fronts = {supposed: logic.closed(marks.plus(supposed)) for supposed in suppositions}
    doomed: list[Marks] = []
    for length in range(longest + 1):
        for count, (supposed, front) in enumerate(list(fronts.items()), 1):
            ahead = _all_steps_taken(logic, front, heaviest) if length else front
            fronts[supposed] = ahead
            if ahead.yes & ahead.no or logic.breach(ahead):
                doomed.append(supposed)
                del fronts[supposed]
            elif length and ahead == front:
                del fronts[supposed]
            if count % 8 == 0:
                yield
        for supposed in doomed:
            found = yield from _way_to_breach(logic, logic.closed(marks.plus(supposed)), heaviest, length)
            if found:
                return Trial(supposed, *found)
    return None


def from_trial(technique: str, weight: int, proved: Marks, marks: Marks, trial: Trial) -> Deduction:
    parts: tuple[Deduction | Breach, ...] = (*trial.steps, trial.breach)
    givens, basis = {given for part in parts for given in part.givens}, NO_MARKS
    for part in parts:
        basis = basis.plus(part.basis.within(marks.spots))
    return Deduction(technique, weight, proved, basis, tuple(sorted(givens)), trial.supposed.spots, trial)


def _all_steps_taken(logic: Logic, marks: Marks, heaviest: int) -> Marks:
    yes, no = marks
    for step in logic.steps(marks, heaviest):
        yes, no = yes | step.marks.yes, no | step.marks.no
    return logic.closed(Marks(yes, no))


def _way_to_breach(
    logic: Logic, marks: Marks, heaviest: int, length: int
) -> Job[tuple[tuple[Deduction, ...], Breach] | None]:
    if marks.yes & marks.no:
        return None
    if not length:
        breach = logic.breach(marks)
        return ((), breach) if breach else None
    if length > 1:
        yield
    for step in logic.steps(marks, heaviest):
        found = yield from _way_to_breach(logic, logic.closed(marks.plus(step.marks)), heaviest, length - 1)
        if found:
            return (step, *found[0]), found[1]
    return None
