"""What a hint, a lesson, a guide and a replay say, line by line."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.marks import NO_MARKS, Marks, first
from game.core.puzzles import Chapter, Puzzle
from game.core.reasoning import KEEN, Deduction, Logic, next_step, reason
from game.core.telling import Page, Question, Teller, joined
from game.core.thinking import Thinking
from game.core.words import tr


class Line(NamedTuple):
    page: Page
    marks: Marks | None = None  # The pencil marks from this line on, if it changes them.
    question: Question | None = None  # The player answers it before the next line.
    answers: int = 0


def told(teller: Teller, step: Deduction, marks: Marks) -> list[Line]:
    """The last line pencils the step in."""
    *way, last = teller.pages(step)
    return [*map(Line, way), Line(last, marks.overwritten_by(step.marks))]


def taught(teller: Teller, step: Deduction, marks: Marks) -> list[Line]:
    """The player makes each deduction, and is then told why it holds."""
    lines = told(teller, step, marks)
    if not step.trial:
        return [*_asked(teller, step, teller.nudge(step)), *lines]
    supposing, *following, broken, concluded = lines
    script, supposed = [supposing], step.trial.supposed
    for each, line in zip(step.trial.steps, following, strict=True):
        script += [*_asked(teller, each, teller.nudge(each)._replace(supposed=supposed)), line]
        supposed = line.page.supposed
    question = teller.question(step)
    asking = Page(joined(tr("So what was supposed cannot be."), question.text if question else ""))
    return [*script, broken, *_asked(teller, step, asking), concluded]


def lesson(teller: Teller, chapter: Chapter, steps: Sequence[Deduction]) -> list[Line]:
    """The steps before the chapter's own are told, and what comes after it is left to the player."""
    lines, marks = [Line(Page(teller.task())), Line(Page(chapter.principle))], NO_MARKS
    at = [step.technique for step in steps].index(chapter.technique)
    for step in steps[:at]:
        lines += told(teller, step, marks)
        marks = marks.plus(step.marks)
    if not teller.question(steps[at]):
        return [*lines, Line(teller.nudge(steps[at]))]
    ending = Page(joined(tr("Now finish the puzzle."), teller.how_to_mark()))
    return [*lines, *taught(teller, steps[at], marks), Line(ending)]


def hint(puzzle: Puzzle, teller: Teller, marks: Marks) -> Thinking[list[Line]]:
    """A wrong mark comes first. A step is given only after a look at what it rests on."""
    if wrong := puzzle.notes(marks).minus(puzzle.truth()).spots:
        return rubbing_out(teller, marks, first(wrong))
    logic = puzzle.logic()
    known = logic.closed(puzzle.notes(marks).plus(logic.start))
    if logic.is_solved(known):
        return [Line(Page(tr("Your marks hold the answer. Press Check.")))]
    if not (step := (yield from next_step(logic, known))):
        return [Line(Page(tr("Our techniques run out here. Only trying is left.")))]
    script = told(teller, step, puzzle.notes(marks))
    nudge = teller.nudge(step)
    return [Line(nudge), *(script[1:] if nudge.supposed.spots else script)]


def rubbing_out(teller: Teller, marks: Marks, spot: int) -> list[Line]:
    gone = Page(tr("That mark is rubbed out."), ringed=1 << spot)
    return [Line(teller.wrong_mark(marks.within(1 << spot))), Line(gone, marks.with_mark(spot, None))]


def in_match(puzzle: Puzzle, teller: Teller, marks: Marks) -> Thinking[list[Line]]:
    """One line, or none if no technique applies. Marks that are only hunches are left alone."""
    logic = puzzle.logic()
    proven = (yield from reason(logic, KEEN)).marks
    if wrong := marks.against(proven).spots:
        return rubbing_out(teller, marks, first(wrong))[:1]
    steps = list(logic.steps(_sure(logic, marks, proven), KEEN))
    latest = [step for step in steps if len(puzzle.givens) - 1 in puzzle.cited(step)]
    return told(teller, (latest or steps)[0], marks) if steps else []


def guided(puzzle: Puzzle, teller: Teller, marks: Marks, met: set[str]) -> Thinking[list[Line]]:
    """Asks about each technique that is not `met` yet, and pencils in the rest. The last line is blank."""
    logic, lines = puzzle.logic(), []
    known = _sure(logic, marks, (yield from reason(logic, KEEN)).marks)
    while step := next(logic.steps(known, KEEN), None):
        if step.technique not in met:
            met.add(step.technique)
            asking, *rest = taught(teller, step, marks)
            lines += [asking._replace(marks=marks), *rest]
        marks, known = marks.overwritten_by(step.marks), logic.closed(known.plus(step.marks))
        yield
    return [*lines, Line(Page(), marks)]


def _sure(logic: Logic, marks: Marks, proven: Marks) -> Marks:
    return logic.closed(marks.minus(marks.minus(proven)).plus(logic.start))


def replay(teller: Teller, steps: Sequence[Deduction]) -> list[Line]:
    """Every line has its marks, so it can be read backwards too."""
    lines, marks = [Line(Page(teller.task()), NO_MARKS)], NO_MARKS
    for step in steps:
        for line in told(teller, step, marks):
            marks = line.marks or marks
            lines.append(line._replace(marks=marks))
    return lines


def _asked(teller: Teller, step: Deduction, page: Page) -> list[Line]:
    question = teller.question(step)
    return [Line(page, None, question, question.answers(step.marks))] if question else []
