"""What a newcomer is told: the guided game's advice, and a note on the empty rows of a challenge."""

from game.core.text.translation import tr
from game.core.verdict import Hint
from game.games.code.breaker import BreakerView
from game.games.code.rules import Rules
from game.games.code.screens import art, wording
from game.games.code.screens.art import BoardPlan
from game.screens.common import widgets
from game.ui.box import Box
from game.ui.screen import Screen
from game.ui.text import BODY, HEADING, Text
from game.ui.theme import INK

OPENING = ("1234", "1235", "3468")


def advice(known: BreakerView, hint: Hint, style: str) -> tuple[str, str]:
    """What to guess, and why."""
    played = tuple(turn.guess for turn in known.turns)
    guess, why = hint.guess, wording.phrase(hint.reason, style)
    if played == OPENING[: len(played)] != OPENING:
        guess = OPENING[len(played)]
        why = (
            tr("Four different symbols lie under the shield. Press pegs to fill the first row."),
            tr("Change only one peg. If the dots change, you know why."),
            tr("Now test other pegs. A row that you expect to fail can tell a lot."),
        )[len(played)]
    return tr("Try {row}, then press Guess.", row=wording.row(guess, style)), why


def draw(screen: Screen, plan: BoardPlan, heading: str, rules: Rules) -> None:
    task = f"{wording.what_is_hidden(rules.size)} {tr('To crack it, fill the row and press Guess.')}"
    if rules.clues == "boxes":
        dots = tr("Then each box judges the symbol in its place:")
    else:
        dots = tr("Then dots count your right symbols, but do not say which:")
    top = plan.lanes[0].box.bottom + 8
    card = Box(plan.slab.x, top, plan.slab.w, plan.slab.bottom - top).inset(8, 0).cut_bottom(8, 0)[1]
    card = card.at_most(420, 250)
    screen.draw("introduction:card", card, widgets.PAPER)
    title, rest = card.inset(12, 6).cut_top(card.h * 0.15, 0)
    legend, words = rest.cut_bottom(min(card.h * 0.3, 64), 0)
    screen.text("introduction:title", title, Text(heading, HEADING + 1, bold=True), "subheading")
    screen.text("introduction", words, Text(f"{task} {dots}", BODY))
    art.legend(screen, legend, INK, "introduction")
    meanings = tr("A full dot is a right symbol in the right place, and an open dot one in the wrong place.")
    screen.element("introduction:dots", legend, "img", meanings)
    screen.intro = f"{heading}. {task} {dots} {meanings}"
