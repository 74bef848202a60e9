"""Entering a code outside the run of play: to check one's own clues, or to challenge a friend."""

from collections.abc import Callable

from game.code import rules as code
from game.code.rules import BreakerView, Turn
from game.code.screens import art as code_art
from game.code.screens import layout as code_layout
from game.code.screens import wording as code_words
from game.code.screens.clue_giving import as_told
from game.code.screens.row_entry import RowEntry
from game.core.phrases import Refusal
from game.core.words import tr
from game.screens import widgets
from game.screens.context import Context
from game.screens.director import Table
from game.screens.scene import Scene
from game.ui.looks import Outline, Patch, Slab
from game.ui.screen import Screen
from game.ui.theme import ALARM


class CodeChoosing(Scene):
    def __init__(self, context: Context, rules: code.Rules, chosen: Callable[[str], object]) -> None:
        super().__init__(context)
        self.rules, self._chosen = rules, chosen
        self.entry = RowEntry(context, "", self.drafted, secret=True)
        self.turns: tuple[Turn, ...] = ()
        self.wrong: list[int] = []

    def words(self) -> tuple[str, str, str]:
        """The title, the prompt and the main button."""
        return tr("Challenge"), tr("Hide a code for your friend."), tr("Hide")

    def drafted(self, row: str) -> None:
        self.context.clear_refusal()
        self.wrong = []

    def key(self, key: str) -> bool:
        if key == "Enter" and self.entry.enter_submits:
            self._submit()
            return True
        return self.entry.key(key)

    def build(self, screen: Screen) -> None:
        context, (title, prompt, main_text) = self.context, self.words()
        plan, message, dock = code_layout.arrange(
            screen, self.rules.guesses, lambda area, _: widgets.title_bar(screen, self, title, area)
        )
        widgets.message(
            screen, message, prompt, context.news or tr("Choose four different symbols."), context.refused
        )
        screen.draw("board", plan.slab, Slab())
        for index, lane in enumerate(plan.lanes):
            if index in self.wrong:
                screen.draw(f"wrong{index}:glow", lane.box, Patch((255, 150, 130, 170), 9))
                screen.draw(f"wrong{index}", lane.box, Outline(ALARM, 9, 3))
            screen.nodes += code_art.empty_lane(
                f"row{index}", lane, "!" if index in self.wrong else str(index + 1)
            )
            if index < len(self.turns):
                code_art.turn(screen, f"row{index}", lane, self.turns[index], context.settings.symbols)
        code_art.mark(screen, plan.secret.row.inset(-4, 0))
        screen.nodes += code_art.empty_lane("secret", plan.secret, boxes=False)
        self.entry.draw_row(screen, "secret", plan.secret)
        self.entry.draw_dock(screen, dock, main_text, self._submit)
        screen.intro = prompt
        self.entry.draw_carried(screen)

    def _submit(self) -> None:
        try:
            secret = code.parse_code(self.entry.symbols)
        except Refusal as reason:
            self.context.refuse(reason)
        else:
            self._chosen(secret)


class Reveal(CodeChoosing):
    """Points at the clues that the person's code would not have given, and offers to correct them."""

    def __init__(self, table: Table, turns: tuple[Turn, ...]) -> None:
        rules = table.sitting.match.rules
        assert isinstance(rules, code.Rules)
        super().__init__(table.context, rules, self._check)
        self.table, self.turns = table, turns

    def words(self) -> tuple[str, str, str]:
        return (
            tr("Your code"),
            tr("Which code did you think of?"),
            tr("Correct") if self._can_correct else tr("Check"),
        )

    @property
    def _can_correct(self) -> bool:
        return bool(self.wrong) and self.table.answering

    def _check(self, secret: str) -> None:
        kind = self.rules.clues
        right = [Turn(turn.guess, code.clue(secret, turn.guess, kind)) for turn in self.turns]
        if self._can_correct:
            self.context.close()
            self.table.tell(as_told(right))
            return
        self.wrong = code.wrong_turns(secret, BreakerView(kind, self.turns))
        if not self.wrong:
            self.context.say(tr("Every clue was right."))
        for index in reversed(self.wrong):
            clue = code_words.clue(right[index].clue, kind)
            self.context.refuse(tr("Clue {number} should be: {clue}", number=index + 1, clue=clue))
