"""Entering a code outside the run of play: to check one's own clues, or to challenge a friend."""

from collections.abc import Callable, Sequence

from game.core.game import Choices, Solo
from game.core.text.phrases import Refusal
from game.core.text.translation import tr
from game.games.code.breaker import BreakerView, wrong_turns
from game.games.code.clues import Turn, cracks
from game.games.code.drafts import RowDraft
from game.games.code.game import chosen_size
from game.games.code.rules import Rules
from game.games.code.screens import art, wording
from game.games.code.screens.board import layout
from game.games.code.screens.board.row_entry import RowEntry
from game.games.code.screens.menus.options import clue_tiles
from game.games.code.size import Row
from game.play.events import Answers, Correct, Correction
from game.play.view import View
from game.screens.board.controller import MatchController
from game.screens.common import widgets
from game.screens.common.context import BaseScene, Context
from game.screens.match import answers
from game.ui import form
from game.ui.looks import Slab
from game.ui.screen import Screen


def hiding(context: Context, rules: Rules, send: Callable[[Solo], object]) -> "CodeChoosing":
    return CodeChoosing(context, rules, lambda code: send(Solo(rules, code)))


def challenge_row(context: Context, choices: Choices, send: Callable[[Solo], object]) -> form.Row:
    def hide(clues: str) -> None:
        context.open(hiding(context, Rules(choices["guesses"], 1, clues, chosen_size(choices)), send))

    return form.tiles("hide", tr("Hide a code, with these clues"), clue_tiles(choices), None, hide)


def told(view: View, rules: Rules, turns: Sequence[Turn]) -> Answers:
    """The answered rows, as far as the one that cracks the code.

    A code must not be kept by a false clue. So if no guess would be left, those after it are taken back.
    """
    rows = tuple(turn for turn in turns if turn.clue)
    end = next((index + 1 for index, turn in enumerate(rows) if cracks(turn.clue)), None)
    if end is None and len(rows) == rules.guesses and (changed := answers.changed(view, rows)):
        end = changed[0] + 1
    return Answers(rows[:end])


class CodeChoosing(BaseScene):
    def __init__(self, context: Context, rules: Rules, chosen: Callable[[Row], object]) -> None:
        super().__init__(context)
        self.rules, self._chosen = rules, chosen
        self.entry = RowEntry(context, rules, None, self._drafted, secret=True)
        self.turns: tuple[Turn, ...] = ()
        self.wrong: list[int] = []

    def words(self) -> tuple[str, str, str]:
        """The title, the prompt and the main button."""
        return tr("Challenge"), tr("Hide a code for your friend."), tr("Hide")

    def key(self, key: str) -> bool:
        if key == "Enter" and self.context.controls.enter_sends:
            self._submit()
            return True
        return self.entry.key(key)

    def build(self, screen: Screen) -> None:
        context, (title, prompt, main_text) = self.context, self.words()
        plan, message, dock = layout.arrange(
            screen, self.rules, lambda area, _: widgets.title_bar(screen, self, title, area)
        )
        widgets.message(
            screen, message, prompt, context.news or wording.how_to_hide(self.rules.size), context.refused
        )
        screen.draw("board", plan.slab, Slab())
        for index, lane in enumerate(plan.lanes):
            if index in self.wrong:
                art.suspect(screen, index, lane)
            screen.nodes += art.empty_lane(
                f"row{index}", lane, "!" if index in self.wrong else str(index + 1)
            )
            if index < len(self.turns):
                art.turn(
                    screen, f"row{index}", lane, self.turns[index], wording.style_of(context, self.rules.size)
                )
        art.mark(screen, plan.secret.row.inset(-4, 0))
        screen.nodes += art.empty_lane("secret", plan.secret, boxes=False)
        self.entry.draw_row(screen, "secret", plan.secret)
        self.entry.draw_dock(screen, dock, main_text, self._submit)
        screen.intro = prompt
        self.entry.draw_carried(screen)

    def _drafted(self, draft: RowDraft) -> None:
        self.context.clear_refusal()
        self.wrong = []

    def _submit(self) -> None:
        if not (code := self.entry.whole_row()):
            return
        try:
            self.rules.check_secret(code)
        except Refusal as reason:
            self.context.refuse(reason)
        else:
            self._chosen(code)


class Reveal(CodeChoosing):
    """Points at the clues that the person's code would not have given, and offers to correct them."""

    def __init__(self, controller: MatchController, rules: Rules, turns: tuple[Turn, ...]) -> None:
        super().__init__(controller.context, rules, self._check)
        self.controller, self.turns = controller, turns

    def words(self) -> tuple[str, str, str]:
        return (
            tr("Your code"),
            tr("Which code did you think of?"),
            tr("Mend the clues") if self.wrong else tr("Check"),
        )

    def _check(self, code: Row) -> None:
        rules = self.rules
        right = [Turn(turn.guess, rules.answer(code, turn.guess)) for turn in self.turns]
        if self.wrong:
            self.context.close()
            self.controller.send(told(self.controller.view, rules, right))
            return
        self.wrong = wrong_turns(code, BreakerView(rules.clues, self.turns, rules.size))
        if self.controller.view.ended:
            # The game stays open while a clue is known to be false, so that leaving here counts no win.
            opened = (Correction(index, right[index].clue) for index in self.wrong)
            self.controller.send(Correct(next(opened, None)))
        if not self.wrong:
            self.context.say(tr("Every clue was right."))
        for index in reversed(self.wrong):
            clue = wording.clue(right[index].clue, rules.clues)
            self.context.refuse(tr("Clue {number} should be: {clue}", number=index + 1, clue=clue))
