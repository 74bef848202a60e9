"""What a hint, a lesson, a guide and a replay say, line by line."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from game.core.jobs import Job
from game.core.reasoning.explainer import Page, Question, StepExplainer, joined
from game.core.reasoning.marks import NO_MARKS, Marks, first
from game.core.reasoning.proofs import at_the_start, ending, walk
from game.core.reasoning.puzzle import Chapter, Puzzle
from game.core.reasoning.solver import HARD, KEEN, TRYING, Deduction, Logic, next_step, reason
from game.core.text.translation import tr


class Asked(NamedTuple):
    """A question, and the spots that answer it."""

    question: Question
    meant: int  # The step proves these,
    proved: int  # and the exact count all these.
    known: int  # These are no news.


class Line(NamedTuple):
    page: Page
    marks: Marks | None = None  # The pencil marks from this line on, if it changes them.
    asked: Asked | None = None  # The player answers it before the next line.


def told(explainer: StepExplainer, step: Deduction, marks: Marks) -> list[Line]:
    """The last line pencils the step in."""
    *way, last = explainer.pages(step)
    return [*map(Line, way), Line(last, marks.overwritten_by(step.marks))]


def taught(puzzle: Puzzle, explainer: StepExplainer, step: Deduction, marks: Marks) -> list[Line]:
    """The player makes each deduction, and is then told why it holds."""
    lines, logic, truth = told(explainer, step, marks), puzzle.logic(), puzzle.truth()
    known = _sure(logic, marks, truth)
    if not step.trial:
        return [_asking(explainer, step, explainer.nudge(step), known, truth), *lines]
    supposing, *following, broken, concluded = lines
    script, supposed = [supposing], step.trial.supposed
    for each, line in zip(step.trial.steps, following, strict=True):
        # No secret fits what is supposed, so there the techniques say what follows.
        granted = logic.closed(known.plus(supposed))
        proved = reduce(Marks.plus, (other.marks for other in logic.steps(granted, KEEN)), truth)
        page = explainer.nudge(each)._replace(supposed=supposed)
        script += [_asking(explainer, each, page, granted, proved), line]
        supposed = line.page.supposed
    question = explainer.question(step)
    page = Page(joined(tr("So what was supposed cannot be."), question.text if question else ""))
    return [*script, broken, _asking(explainer, step, page, known, truth), concluded]


def lesson(
    puzzle: Puzzle, explainer: StepExplainer, chapter: Chapter, steps: Sequence[Deduction]
) -> list[Line]:
    """The steps before the chapter's own are told, and what comes after it is left to the player."""
    lines, marks = [Line(Page(explainer.task())), Line(Page(chapter.principle))], NO_MARKS
    at = [step.technique for step in steps].index(chapter.technique)
    for step in steps[:at]:
        lines += told(explainer, step, marks)
        marks = marks.plus(step.marks)
    if not explainer.question(steps[at]):
        return [*lines, Line(explainer.nudge(steps[at]))]
    ending = Page(joined(tr("Now finish the puzzle."), explainer.how_to_mark()))
    return [*lines, *taught(puzzle, explainer, steps[at], marks), Line(ending)]


def hint(puzzle: Puzzle, explainer: StepExplainer, marks: Marks) -> Job[list[Line]]:
    """A wrong mark comes first. A step is given only after a look at what it rests on."""
    notes, truth, logic = puzzle.notes(marks), puzzle.truth(), puzzle.logic()
    if wrong := notes.minus(truth).spots:
        return rubbing_out(explainer, marks, 1 << first(wrong))
    answer, known = puzzle.answer(marks), logic.closed(notes.plus(logic.start))
    entered, guess = marks.minus(notes), answer.minus(puzzle.notes(answer))
    if logic.is_solved(known) or guess.spots and entered == guess:
        return [Line(Page(tr("Your marks hold the answer. Press Check.")))]
    step = (yield from next_step(logic, known)) or _by_trying(answer.minus(known))
    if not puzzle.notes(step.marks).spots:  # Only the guess is left to find.
        if entered.minus(guess).spots:
            return rubbing_out(explainer, marks, entered.spots)
        step = step._replace(marks=guess)
    script, nudge = told(explainer, step, marks), explainer.nudge(step)
    if step.trial or step.technique == TRYING:
        return [Line(nudge), *(script[1:] if nudge.supposed.spots else script)]
    return [_asking(explainer, step, nudge, known, truth), *script]


def _by_trying(missing: Marks) -> Deduction:
    return Deduction(TRYING, HARD, missing.within(1 << first(missing.yes)))


def rubbing_out(explainer: StepExplainer, marks: Marks, spots: int) -> list[Line]:
    wrong = marks.within(spots)
    return [Line(explainer.wrong_mark(wrong)), Line(explainer.rubbed_out(wrong), marks.minus(wrong))]


def answered(explainer: StepExplainer, script: Sequence[Line], marks: Marks, right: Marks) -> list[Line]:
    """How a script goes on after a right answer. One that its step does not prove is pencilled in too."""
    asking, following, *rest = script
    if asking.asked and right.spots & asking.asked.meant:
        page = following.page._replace(text=joined(tr("Yes."), following.page.text))
        return [following._replace(page=page), *rest]
    yes = tr("Yes, {facts}.", facts=explainer.facts(right))
    if asking.page.supposed.spots:
        text = joined(yes, tr("Now see where the supposition leads."))
        return [Line(asking.page._replace(text=text)), following, *rest]
    noted = Line(asking.page._replace(text=yes, ringed=right.spots), marks.overwritten_by(right))
    if not rest:  # A hint has done its work, and the next one starts from the new mark.
        return [noted]
    page = noted.page._replace(text=joined(yes, tr("Now see what else follows here.")))
    kept = (line._replace(marks=line.marks and line.marks.overwritten_by(right)) for line in script[1:])
    return [noted._replace(page=page), *kept]


def in_match(puzzle: Puzzle, explainer: StepExplainer, marks: Marks) -> Job[list[Line]]:
    """One line, or none if no technique applies. Marks that are only hunches are left alone."""
    logic = puzzle.logic()
    proven = (yield from reason(logic, KEEN)).marks
    if wrong := marks.against(proven).spots:
        return rubbing_out(explainer, marks, 1 << first(wrong))[:1]
    steps = list(logic.steps(_sure(logic, marks, proven), KEEN))
    latest = [step for step in steps if len(puzzle.givens) - 1 in puzzle.cited(step)]
    return told(explainer, (latest or steps)[0], marks) if steps else []


def guided(puzzle: Puzzle, explainer: StepExplainer, marks: Marks, met: set[str]) -> Job[list[Line]]:
    """Asks about each technique that is not `met` yet, and pencils in the rest. The last line is blank."""
    logic, lines = puzzle.logic(), []
    known = _sure(logic, marks, (yield from reason(logic, KEEN)).marks)
    while step := next(logic.steps(known, KEEN), None):
        if step.technique not in met:
            met.add(step.technique)
            asking, *rest = taught(puzzle, explainer, step, marks)
            lines += [asking._replace(marks=marks), *rest]
        marks, known = marks.overwritten_by(step.marks), logic.closed(known.plus(step.marks))
        yield
    return [*lines, Line(Page(), marks)]


def _sure(logic: Logic, marks: Marks, proven: Marks) -> Marks:
    return logic.closed(marks.shared_with(proven).plus(logic.start))


def replay(explainer: StepExplainer, steps: Sequence[Deduction]) -> list[Line]:
    """Every line has its marks, so it can be read backwards too."""
    lines, marks = [Line(Page(explainer.task()), NO_MARKS)], NO_MARKS
    for step in steps:
        for line in told(explainer, step, marks):
            marks = line.marks or marks
            lines.append(line._replace(marks=marks))
    return lines


def replay_of(puzzle: Puzzle, explainer: StepExplainer) -> Job[list[Line]]:
    """On a trail the trivial steps go without saying, and show on the page after their move."""
    if not puzzle.trail:
        return replay(explainer, (yield from reason(puzzle.logic())).steps)
    known = at_the_start(puzzle.logic())
    lines = [Line(Page(explainer.task()), known)]
    for step, after in (yield from walk(puzzle)):
        *way, last = explainer.pages(step)
        lines += [*(Line(page, known) for page in way), Line(last, known.plus(step.marks))]
        known = after
    return [*lines, Line(Page(tr("The rest fills itself in.")), ending(puzzle, known))]


def _asking(explainer: StepExplainer, step: Deduction, page: Page, known: Marks, proved: Marks) -> Line:
    question = explainer.question(step)
    return Line(page, None, question and Asked(question, *map(question.answers, (step.marks, proved, known))))
