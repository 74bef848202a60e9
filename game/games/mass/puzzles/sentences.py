"""The steps of Mass in words."""

from collections.abc import Sequence

from game.core.reasoning.explainer import Page, Question, StepExplainer, joined
from game.core.reasoning.marks import Marks, each, first
from game.core.reasoning.solver import Breach, Deduction
from game.core.text.phrases import Refusal, spelled
from game.core.text.translation import all_of, either, tr
from game.games.mass.puzzles.givens import (
    AROUND,
    FIRST_CLUE,
    NEAREST,
    Count,
    Given,
    Pin,
    Token,
    line_label,
    tallies,
)
from game.games.mass.puzzles.logic import MassLogic
from game.games.mass.size import Size


def full_holes(count: int) -> str:
    if count > 1:
        return tr("{count} full holes", count=count)
    return tr("one full hole") if count else tr("no full hole")


def line_name(size: Size, clue: Count | Token) -> str:
    if isinstance(clue, Count):
        label = line_label(size, clue)
        return tr("row {letter}", letter=label) if clue.across else tr("column {number}", number=label)
    if clue.kind == AROUND:
        return tr("the ring around {hole}", hole=size.hole_name(clue.hole))
    hole = size.hole_name(clue.hole)
    return tr("the diamond around {hole}", hole=hole) if clue.kind == NEAREST else hole


class MassExplainer(StepExplainer):
    def __init__(
        self, size: Size, level: int, givens: Sequence[Given], most_named: int, may_lie: bool
    ) -> None:
        """More holes than `most_named` are pointed at, and not listed."""
        self._size, self._level, self._givens, self._most_named = size, level, givens, most_named
        self._may_lie = may_lie

    def facts(self, marks: Marks) -> str:
        if marks.spots >> FIRST_CLUE:
            return self._about_clues(*(each(side >> FIRST_CLUE) for side in marks))
        holes, count = self._holes(marks.spots), marks.spots.bit_count()
        if count > self._most_named:
            holes = tr("the ringed holes")
        if marks.yes:
            return tr("{hole} is full", hole=holes) if count == 1 else tr("{holes} are full", holes=holes)
        return tr("{hole} is empty", hole=holes) if count == 1 else tr("{holes} are empty", holes=holes)

    def _about_clues(self, false: list[int], true: list[int]) -> str:
        if false:
            return tr("the clue for {line} is false", line=self._lines(false))
        if len(true) > 2:
            return tr("all the other clues are true")
        if len(true) > 1:
            return tr("the clues for {lines} are true", lines=self._lines(true))
        return tr("the clue for {line} is true", line=self._lines(true))

    def clue_in_words(self, given: int) -> str:
        (clue,) = self._counts([given])
        if isinstance(clue, Token) and clue.kind == NEAREST:
            hole = self._size.hole_name(clue.hole)
            return tr(
                "Steps from {hole} to the nearest full hole, up, down and sideways: {count}.",
                hole=hole,
                count=clue.number,
            )
        holes = full_holes(tallies(self._size, clue)[0].least)
        return joined(tr("{line} has {holes}.", line=line_name(self._size, clue), holes=holes))

    def secret_in_words(self, secret: Marks) -> str:
        bars = (bar for bar, holes in self._size.bar_masks.items() if not holes & ~secret.yes)
        return f"{all_of(list(map(self._size.bar_name, bars)))}."

    def reason(self, step: Deduction) -> str:
        return self._by_counts(step) if step.givens else self._by_shape(step)

    def _by_shape(self, step: Deduction) -> str:
        hit = self._holes(step.focus & -step.focus)
        match step.technique:
            case "whole-mass":
                bar = self._size.bar_name(tuple(each(step.focus)))
                return tr("The mass {bar} is whole, and no other may touch it.", bar=bar)
            case "corners":
                holes = self._holes(step.focus)
                return tr(
                    "Masses are straight and never touch. No full hole can be at a corner of {holes}.",
                    holes=holes,
                )
            case "one-way":
                return tr("The mass through {hole} has room to lie only one way.", hole=hit)
            case "overlap":
                holes = self._holes(step.marks.yes)
                return tr("Wherever the mass through {hole} fits, it covers {holes}.", hole=hit, holes=holes)
            case "short-gap":
                length = spelled(self._size.bar)
                return tr(
                    "There is no room here for {length} holes in a line, clear of other masses.",
                    length=length,
                )
            case "all-found":
                return tr("All the masses are found.")
            case "out-of-reach":
                return tr("Every mass has been hit, and none of them can reach here.")
        return joined(tr("One mass is left."), self._covering(step))

    def _by_counts(self, step: Deduction) -> str:
        count, lines = self._counts(step.givens)[0], self._lines(step.givens)
        match step.technique:
            case "nearest-complete":
                return tr("No full hole lies inside {line}.", line=lines)
            case "line-complete" | "around-complete" if full := tallies(self._size, count)[0].least:
                return tr("{line} needs {holes}, and has that already.", line=lines, holes=full_holes(full))
            case "line-complete" | "around-complete" | "hole-complete":
                return tr("{line} has no full hole.", line=lines)
            case "few-ways":
                holes = self._holes(step.marks.yes)
                return tr(
                    "Every mass that fits {line} and gives it a full hole covers {holes}.",
                    line=lines,
                    holes=holes,
                )
            case "line-needs-all" | "around-needs-all" | "nearest-needs-all" | "hole-needs-all":
                need = full_holes(step.marks.yes.bit_count())
                return tr("{line} still needs {holes}, and has just that many left.", line=lines, holes=need)
            case "large-count":
                blanks = {"line": lines, "holes": self._need(step)}
                return joined(
                    tr("{line} still needs {holes}, more than masses that cross it can give.", **blanks),
                    tr("So one lies along it."),
                    self._covering(step),
                )
            case "holes-left":
                return tr("{lines} together need every full hole that is still to be found.", lines=lines)
            case "last-mass":
                blanks = {"line": lines, "holes": self._need(step)}
                return joined(
                    tr("One mass is left, and {line} needs {holes} from it.", **blanks),
                    tr("Wherever it gives that, it covers {holes}.", holes=self._holes(step.marks.yes))
                    if step.marks.yes
                    else tr("Wherever it gives that, it cannot reach here."),
                )
        return self._by_small_counts(step)

    def _by_small_counts(self, step: Deduction) -> str:
        lines = either([line_name(self._size, count) for count in self._counts(step.givens)])
        if step.marks.yes:
            blanks = {"hole": self._size.hole_name(first(step.focus)), "lines": lines}
            limit = tr("The mass through {hole} must not give {lines} too many full holes.", **blanks)
            return joined(limit, self._covering(step))
        if any(isinstance(clue, Token) for clue in self._counts(step.givens)):
            return tr("Any mass that has room here would give {lines} too many full holes.", lines=lines)
        return joined(
            tr("Here a mass along {lines} would give that line too many full holes.", lines=lines),
            tr("Nor is there room for one any other way."),
        )

    def _covering(self, step: Deduction) -> str:
        return tr("Wherever it fits, it covers {holes}.", holes=self._holes(step.marks.yes))

    def breach(self, breach: Breach) -> str:
        match breach.kind:
            case "too-near":
                return tr("a full hole lies inside {line}", line=self._lines(breach.givens))
            case "line-over":
                return tr("{line} has too many full holes", line=self._lines(breach.givens))
            case "line-short":
                return tr("{line} cannot reach its number", line=self._lines(breach.givens))
            case "touching":
                return tr(
                    "full holes touch at a corner, at {hole}", hole=self._size.hole_name(first(breach.focus))
                )
            case "no-room":
                return tr("no mass fits through {hole}", hole=self._size.hole_name(first(breach.focus)))
            case "too-many-masses":
                return tr("there are too many masses")
        return tr("there is no room for another mass")

    def where(self, step: Deduction) -> str:
        lines, holes = self._lines(step.givens) if step.givens else "", self._holes(step.focus)
        match step.technique:
            case "last-mass" if lines:
                return tr("See where the last mass can lie, if {line} is to get its number.", line=lines)
            case "holes-left":
                return tr("Add up what {lines} still need, and look at the rest of the grid.", lines=lines)
            case "out-of-reach":
                return tr("See how far the masses through {holes} can reach.", holes=holes)
            case "small-count" if holes:
                return tr("Look around {holes}, and at {lines}.", holes=holes, lines=lines)
        if lines:
            return tr("Look at {what}.", what=lines)
        if holes and step.technique != "short-gap":
            return tr("Look around {holes}.", holes=holes)
        return tr("Look where a mass still fits.")

    def question(self, step: Deduction) -> Question:
        text = tr("Which hole must be full?") if step.marks.yes else tr("Which hole must be empty?")
        return Question(text, self._size.all_holes, bool(step.marks.yes))

    def task(self) -> str:
        length, has_tokens = spelled(self._size.bar), any(isinstance(each, Token) for each in self._givens)
        return joined(
            tr(
                "Masses to find: {count}, each {length} holes long. They never touch.",
                count=self._level,
                length=length,
            ),
            "" if has_tokens else tr("A number counts the full holes of its line."),
            tr("At most one clue is false.") if self._may_lie else "",
        )

    def how_to_mark(self) -> str:
        return tr("Press a hole once for empty, twice for full.")

    def objection(self, marks: Marks) -> Page | None:
        logic = MassLogic(self._size, self._level, self._givens)
        marks = marks.overwritten_by(logic.start)
        wanted, marked = self._level * self._size.bar, marks.yes.bit_count()
        if marked != wanted:
            raise Refusal(
                "The masses fill {wanted} holes, and {marked} are marked full.", wanted=wanted, marked=marked
            )
        whole = Marks(marks.yes, self._size.all_holes & ~marks.yes)
        breach = logic.breach(whole)
        return breach and Page(
            tr("Not so: {clause}.", clause=self.breach(breach)), breach.givens, breach.focus
        )

    def _holes(self, holes: int) -> str:
        return all_of([self._size.hole_name(hole) for hole in each(holes)]) if holes else ""

    def _counts(self, givens: Sequence[int]) -> list[Count | Token]:
        return [given for at in givens if not isinstance(given := self._givens[at], Pin)]

    def _lines(self, givens: Sequence[int]) -> str:
        return all_of([line_name(self._size, count) for count in self._counts(givens)])

    def _need(self, step: Deduction) -> str:
        holes, least, most = tallies(self._size, self._counts(step.givens)[0])[-1]
        need = full_holes(least - (holes & step.basis.yes).bit_count())
        return need if least == most else tr("at least {holes}", holes=need)
