"""What follows from the shape of a mass, and from the rule that masses never touch."""

from collections.abc import Iterator

from game.core.reasoning.marks import Marks
from game.core.reasoning.solver import FAIR, KEEN, PLAIN, Breach, Deduction
from game.games.mass.puzzles.survey import Survey, common, union


def by_touching(survey: Survey) -> Iterator[Deduction]:
    for mass in survey.whole:
        if rim := survey.shape.rim(mass) & survey.unknown:
            yield Deduction("whole-mass", PLAIN, Marks(no=rim), Marks(mass), focus=mass)
    for piece in survey.pieces:
        if corners := survey.shape.corners(piece) & survey.unknown:
            yield Deduction("corners", PLAIN, Marks(no=corners), Marks(piece), focus=piece)


def by_placings(survey: Survey, heaviest: int) -> Iterator[Deduction]:
    ways = sorted(((survey.through(piece), piece) for piece in survey.pieces), key=lambda each: len(each[0]))
    for bars, piece in ways:
        technique, weight = ("one-way", PLAIN) if len(bars) == 1 else ("overlap", FAIR)
        if weight <= heaviest and (covered := common(bars) & survey.unknown):
            yield Deduction(technique, weight, Marks(covered), survey.near(piece), focus=piece)


def by_gaps(survey: Survey) -> Iterator[Deduction]:
    if gaps := survey.unknown & ~union(survey.placings):
        yield Deduction(
            "short-gap", FAIR, Marks(no=gaps), survey.near(gaps), focus=gaps | survey.shape.rim(gaps)
        )


def by_masses_left(survey: Survey) -> Iterator[Deduction]:
    if not survey.masses_left:
        if survey.unknown:
            yield Deduction("all-found", PLAIN, Marks(no=survey.unknown), Marks(survey.marks.yes))
        return
    begun = _different_masses(survey)
    if len(begun) == survey.masses_left:
        hits = union(begun)
        if beyond := survey.unknown & ~union(survey.through(hits)):
            yield Deduction("out-of-reach", KEEN, Marks(no=beyond), survey.marks, focus=hits)
    elif survey.masses_left == 1 and (covered := common(survey.placings) & survey.unknown):
        yield Deduction("last-mass", KEEN, Marks(covered), survey.marks)


def breach_of(survey: Survey) -> Breach | None:
    full = survey.marks.yes
    if touching := survey.shape.corners(full) & full:
        return Breach("touching", Marks(touching), focus=touching)
    for piece in survey.pieces:
        if not any(bar & piece == piece for bar in survey.placings):
            return Breach("no-room", survey.near(piece), focus=piece)
    if len(_different_masses(survey)) > survey.masses_left:
        return Breach("too-many-masses", survey.marks, focus=full)
    if survey.masses_left and not survey.placings:
        return Breach("too-few-masses", survey.marks)
    return None


def _different_masses(survey: Survey) -> list[int]:
    """Pieces of which no two can be parts of one mass."""
    found, reached = [], 0
    for piece in survey.pieces:
        if not piece & reached:
            found.append(piece)
            reached |= union(survey.through(piece))
    return found
