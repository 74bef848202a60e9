"""What follows from the counts of rows and columns, and of the holes around a token."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from game.core.reasoning.marks import Marks, each
from game.core.reasoning.solver import FAIR, KEEN, PLAIN, Breach, Deduction
from game.games.mass.puzzles.givens import LINE, NEAREST
from game.games.mass.puzzles.survey import Survey, common, union


class Line(NamedTuple):
    number: int  # Among the givens, from 0.
    holes: int
    full: int
    kind: str = LINE

    @property
    def is_exact(self) -> bool:
        """At the distance of the nearest full hole there may be more than one."""
        return self.kind != NEAREST or not self.full

    def need(self, marks: Marks) -> int:
        return self.full - (self.holes & marks.yes).bit_count()


def by_counting(line: Line, marks: Marks) -> Iterator[Deduction]:
    if not (unknown := line.holes & ~(marks.yes | marks.no)):
        return
    need, cited = line.need(marks), (line.number,)
    if not need and line.is_exact:
        yield Deduction(
            f"{line.kind}-complete", PLAIN, Marks(no=unknown), Marks(line.holes & marks.yes), cited
        )
    elif need == unknown.bit_count():
        yield Deduction(
            f"{line.kind}-needs-all", PLAIN, Marks(unknown), Marks(no=line.holes & marks.no), cited
        )


def by_few_ways(line: Line, survey: Survey) -> Iterator[Deduction]:
    """Some mass must give a token what it still needs, and only a few can."""
    marks, free = survey.marks, line.holes & survey.unknown
    if line.kind == LINE or (need := line.need(marks)) < 1:
        return
    bars = [bar for bar in survey.through(free) if (bar & free).bit_count() <= need or not line.is_exact]
    if covered := common(bars) & survey.unknown:
        yield Deduction("few-ways", FAIR, Marks(covered), survey.near(line.holes), (line.number,))


def by_small_counts(lines: Sequence[Line], survey: Survey) -> Iterator[Deduction]:
    """A mass cannot lie along a line where it would fill more holes than the count allows."""
    marks, unknown = survey.marks, survey.unknown
    barred: dict[int, Line] = {}
    for line in lines:
        if line.is_exact and 0 < (need := line.need(marks)) < survey.size.bar:
            free = line.holes & unknown
            barred |= {bar: line for bar in survey.placings if (bar & free).bit_count() > need}

    def cited(holes: int) -> tuple[Line, ...]:
        return tuple(sorted({line for bar, line in barred.items() if bar & holes}))

    def deduction(proved: Marks, holes: int, by: tuple[Line, ...], focus: int = 0) -> Deduction:
        basis = survey.near(holes).plus(marks.within(union([line.holes for line in by])))
        return Deduction("small-count", KEEN, proved, basis, tuple(line.number for line in by), focus)

    allowed = [bar for bar in survey.placings if bar not in barred]
    for piece in survey.pieces:
        if (covered := common([bar for bar in allowed if bar & piece]) & unknown) and (by := cited(piece)):
            yield deduction(Marks(covered), piece, by, piece)
    gaps: dict[tuple[Line, ...], int] = {}
    for hole in each(union(list(barred)) & unknown & ~union(allowed)):
        by = cited(1 << hole)
        gaps[by] = gaps.get(by, 0) | 1 << hole
    for by in sorted(gaps, key=len):
        yield deduction(Marks(no=gaps[by]), gaps[by], by)


def by_large_count(line: Line, survey: Survey) -> Iterator[Deduction]:
    """A mass that crosses a line fills one hole of it, and cannot cross next to another."""
    marks, free = survey.marks, line.holes & survey.unknown
    if line.kind != LINE or (need := line.need(marks)) < 2:
        return
    crossed = union([bar for bar in survey.through(free) if bar & ~line.holes]) & free
    room = sum((run.bit_count() + 1) // 2 for run in survey.shape.groups(crossed))
    if min(room, survey.masses_left) >= need:
        return
    along = [
        bar for bar in survey.through(free) if not bar & ~line.holes and (bar & free).bit_count() <= need
    ]
    if covered := common(along) & free:
        yield Deduction("large-count", KEEN, Marks(covered), marks, (line.number,))


def by_last_mass(lines: Sequence[Line], survey: Survey) -> Iterator[Deduction]:
    """The last mass must give each line all that it still needs."""
    if survey.masses_left != 1:
        return
    marks, unknown, pieces = survey.marks, survey.unknown, union(survey.pieces)
    bars = [bar for bar in survey.placings if bar & pieces == pieces]
    for line in lines:
        if (need := line.need(marks)) > 0:
            shares = range(need, need + 1 if line.is_exact else survey.size.bar + 1)
            fitting = [bar for bar in bars if (bar & line.holes & unknown).bit_count() in shares]
            if covered := common(fitting) & unknown:
                yield Deduction("last-mass", KEEN, Marks(covered), marks, (line.number,), pieces)
            elif beyond := unknown & ~union(fitting):
                yield Deduction("last-mass", KEEN, Marks(no=beyond), marks, (line.number,), pieces)


def by_holes_left(lines: Sequence[Line], survey: Survey) -> Iterator[Deduction]:
    """Two lines that need every full hole still to be found leave none for the rest of the grid."""
    marks = survey.marks
    left = survey.masses_left * survey.size.bar - union(survey.pieces).bit_count()
    for one, other in combinations([line for line in lines if line.is_exact and line.need(marks)], 2):
        rest = survey.unknown & ~(one.holes | other.holes)
        if rest and not one.holes & other.holes and one.need(marks) + other.need(marks) == left:
            yield Deduction("holes-left", KEEN, Marks(no=rest), Marks(marks.yes), (one.number, other.number))


def breach_of(line: Line, marks: Marks) -> Breach | None:
    if line.is_exact and (line.holes & marks.yes).bit_count() > line.full:
        kind = "too-near" if line.kind == NEAREST else "line-over"
        return Breach(kind, Marks(line.holes & marks.yes), (line.number,))
    if (line.holes & ~marks.no).bit_count() < line.full:
        return Breach("line-short", Marks(no=line.holes & marks.no), (line.number,))
    return None
