"""Drives the pencil on any board, in a match or a puzzle: its marks, their undo, and hints about them."""

from collections.abc import Callable, Sequence

from game.core.jobs import Job
from game.core.reasoning import hint_sequences
from game.core.reasoning.explainer import Page, Question, StepExplainer, joined
from game.core.reasoning.hint_sequences import Line
from game.core.reasoning.marks import NO_MARKS, Marks, first, mark, next_value
from game.core.text.translation import tr
from game.screens.common import widgets
from game.screens.common.context import Context
from game.screens.common.widgets import Button
from game.ui.box import TOUCH, Box
from game.ui.screen import Action, Screen

Writer = Callable[[Marks], Job[list[Line]]]  # Works out what to say about these marks.

_NO_PAGE = Page()


class Pencil:
    def __init__(
        self,
        context: Context,
        read: Callable[[], Marks],
        write: Callable[[Marks], object],
        missed: Callable[[], object] = lambda: None,
    ) -> None:
        """`missed` hears of each question that was answered wrongly, or whose answer had to be shown."""
        self._context, self._read, self._write, self._missed = context, read, write, missed
        self._earlier: list[Marks] = []
        self._script: list[Line] = []  # From the current line on.
        self._explainer = StepExplainer()
        self.aims = False  # On a trail the latest marks can be pinned,
        self.aim = NO_MARKS  # and these are those marks.

    @property
    def marks(self) -> Marks:
        return self._read()

    @property
    def page(self) -> Page:
        return self._script[0].page if self._script else _NO_PAGE

    @property
    def question(self) -> Question | None:
        asked = self._script[0].asked if self._script else None
        return asked.question if asked else None

    @property
    def has_more(self) -> bool:
        return len(self._script) > 1

    @property
    def way_on(self) -> str:
        return tr("Show me") if self.question else tr("Go on")

    def pressed(self, spot: int) -> bool | None:
        """What a press makes of that mark. An older one is first only aimed at again, as it is."""
        value = self.marks.overwritten_by(self.aim).at(spot)
        return value if self.aims and value is not None and self.aim.at(spot) is None else next_value(value)

    def set(self, marks: Marks, said: str = "", keeps_page: bool = False, aim: int = 0) -> None:
        """The player's own act, which as a rule ends whatever was being told. `aim` has the spots pressed."""
        del self._script[1:]  # Those lines would bring back the marks from before.
        self._context.clear_refusal()
        if not (keeps_page or self.aims and not self.page.secret.spots and not self.page.supposed.spots):
            self.drop_script()
        self.aim = marks.within(aim) if self.aims else NO_MARKS
        self._change(marks)
        if said:
            self._context.say(said, shown=False)

    def undo(self) -> None:
        if not self._earlier:
            self._context.refuse(tr("There is no mark to undo."))
            return
        self.hush()
        self._write(self._earlier.pop())
        self.aim = NO_MARKS
        self._context.say(tr("Undone."), shown=False)

    def undo_button(self, screen: Screen, box: Box) -> None:
        screen.button("undo", box, "", self.undo, "wood", "undo", tr("Undo a mark"), keys="Z")

    def go_on_button(self, screen: Screen, box: Box, press: Action | None = None) -> None:
        screen.button("go-on", box, self.way_on, press or self.go_on, "wood" if self.question else "primary")
        screen.start = "go-on"

    def drop_script(self) -> None:
        self._script = []

    def tell(self, script: Sequence[Line], explainer: StepExplainer) -> None:
        self._script, self._explainer = list(script), explainer
        self._arrive()

    def work_out(self, write: Writer, explainer: StepExplainer, is_wanted: Callable[[], bool]) -> Job[bool]:
        """Tells a hint or a lesson, unless the player has moved on meanwhile. Returns whether it did."""
        marks = self.marks
        script = yield from write(marks)
        if is_told := bool(script) and marks == self.marks and is_wanted():
            self.tell(script, explainer)
        return is_told

    def draw_message(self, screen: Screen, box: Box, text: str) -> None:
        """The latest news takes the place of that text."""
        widgets.telling(screen, box, self._context.news or text, self._context.refused)

    def go_on(self) -> None:
        if self.question:
            self._missed()
        del self._script[:1]
        self._arrive()

    def hush(self) -> None:
        self.drop_script()
        self._context.clear_refusal()

    def answer(self, spots: int) -> None:
        """With whichever of these spots the question offers."""
        page, _, asked = self._script[0]
        assert asked
        if new := spots & asked.meant or spots & asked.proved & ~asked.known:
            self._context.sound("hit")
            right = mark(first(new), asked.question.value)
            self.tell(
                hint_sequences.answered(self._explainer, self._script, self.marks, right), self._explainer
            )
        elif spots & asked.known:
            self._context.show("")
            self._context.say(joined(tr("Yes, we know that one already."), page.text))
        elif spots & asked.question.choices:
            self._missed()
            self._context.sound("miss")
            self._context.refuse(joined(tr("That does not follow here."), page.text))
        else:
            self._context.refuse(page.text)

    def _arrive(self) -> None:
        self._context.show("")
        self._context.changed = True
        for line in self._script[:1]:
            self._change(self.marks if line.marks is None else line.marks)
            if line.page.text:
                self._context.say(self._explainer.in_full(line.page), shown=False)

    def _change(self, marks: Marks) -> None:
        if marks != self.marks:
            self._earlier.append(self.marks)
            self._write(marks)


class PencilMode:
    """Taking up the pencil on a board, and putting it down."""

    def __init__(self, context: Context, is_possible: Callable[[], bool]) -> None:
        self._context, self._is_possible, self._is_wanted = context, is_possible, False

    @property
    def is_on(self) -> bool:
        return self._is_wanted and self._is_possible()

    def toggle(self) -> None:
        self._is_wanted = not self.is_on
        self._context.say(tr("Pencil marks") if self._is_wanted else tr("Back to guessing"), shown=False)
        self._context.controls.release_focus()

    def key(self, key: str, keys: str = "P") -> bool:
        if used := key.upper() in list(keys) and self._is_possible():
            self.toggle()
        return used

    def button(self) -> Button:
        return Button("notes", "", self.toggle, "wood", "note", tr("Pencil marks"))

    def draw_dock(self, screen: Screen, dock: Box, pencil: Pencil) -> None:
        undo, done = dock.cut_left(TOUCH, 4)
        pencil.undo_button(screen, undo)
        screen.button("notes", done, tr("Back to guessing"), self.toggle, "primary")
        screen.start = "notes"
