"""Giving and correcting the answers for masses that lie on a real board."""

from functools import partial

from game.core.words import tr
from game.mass.rules import EMPTY, FULL, HunterView
from game.profile import answers
from game.screens import commentary
from game.screens.director import Table
from game.ui.box import Box
from game.ui.screen import Screen


def as_told(table: Table) -> HunterView:
    view = answers.knowledge(table.sitting.match, answers.given(table.sitting))
    assert isinstance(view, HunterView)
    return view


def lines(table: Table) -> tuple[str, str]:
    sitting = table.sitting
    prompt = (
        tr("No layout fits all of these answers.")
        if sitting.sheet
        else tr("What is at {hole}?", hole=sitting.asked)
    )
    return prompt, tr("Press a pin to change its answer.")


def draw_dock(screen: Screen, dock: Box, table: Table) -> None:
    sitting = table.sitting
    if sitting.sheet:
        last = sitting.sheet[-1].split()[0]
        screen.button("change", dock, tr("Change the last answer"), partial(change, table, last), "primary")
        screen.start = "change"
        return
    for answer, box in zip((EMPTY, FULL), dock.columns(2), strict=True):
        tell = partial(table.tell, [*answers.given(sitting), f"{sitting.asked} {answer}"])
        screen.button(answer.lower(), box, commentary.answer_word(answer), tell, "primary")
    screen.start = "empty"


def change(table: Table, hole: str) -> None:
    told = answers.given(table.sitting)
    for index, move in enumerate(told):
        if move.startswith(hole):
            told[index] = f"{hole} {FULL if move.endswith(EMPTY) else EMPTY}"
            table.tell(told)
            return
    table.context.refuse(tr("{hole} has no answer to change.", hole=hole))
