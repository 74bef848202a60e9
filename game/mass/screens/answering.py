"""Giving and correcting the answers for masses that lie on a real board."""

from functools import partial

from game.core.knowledge import after_all
from game.core.words import tr
from game.mass.hunt import EMPTY, FULL, HunterView
from game.mass.screens import wording
from game.mass.size import Hole
from game.play.events import Answers
from game.play.view import View
from game.screens.table_side import TableSide
from game.ui.box import Box
from game.ui.screen import Screen


def as_answered(view: View) -> HunterView:
    start: HunterView = view.match.known_at_start(view.match.stage, view.match.turn)
    return after_all(start, view.answers_given)


def lines(view: View) -> tuple[str, str]:
    if view.progress.disputed:
        prompt = tr("No layout fits all of these answers.")
    else:
        prompt = tr("What is at {hole}?", hole=view.match.rules.notation.guess_text(view.progress.asked))
    return prompt, tr("Press a pin to change its answer.")


def draw_dock(screen: Screen, dock: Box, table: TableSide) -> None:
    view = table.view
    if view.progress.disputed:
        last, _ = view.progress.disputed[-1]
        screen.button("change", dock, tr("Change the last answer"), partial(change, table, last), "primary")
        screen.start = "change"
        return
    for answer, box in zip((EMPTY, FULL), dock.columns(2), strict=True):
        answers = Answers((*view.answers_given, (view.progress.asked, answer)))
        screen.button(answer.lower(), box, wording.answer(answer), partial(table.send, answers), "primary")
    screen.start = "empty"


def change(table: TableSide, hole: Hole) -> None:
    answers = dict(table.view.answers_given)
    if hole in answers:
        answers[hole] = FULL if answers[hole] == EMPTY else EMPTY
        table.send(Answers(tuple(answers.items())))
    else:
        name = table.view.match.rules.notation.guess_text(hole)
        table.context.refuse(tr("{hole} has no answer to change.", hole=name))
