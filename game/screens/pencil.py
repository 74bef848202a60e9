"""Pencil marks with undo, and what is being said about them."""

from collections.abc import Callable, Sequence

from game.core.marks import Marks
from game.core.scripts import Line
from game.core.telling import Page, Question, Teller, joined
from game.core.words import tr
from game.screens.context import Context
from game.ui.box import Box
from game.ui.screen import Screen

_NO_PAGE = Page()


class Pencil:
    def __init__(self, context: Context, read: Callable[[], Marks], write: Callable[[Marks], object]) -> None:
        self._context, self._read, self._write = context, read, write
        self._earlier: list[Marks] = []
        self._script: list[Line] = []  # From the current line on.
        self._in_full: Callable[[Page], str] = lambda page: page.text

    @property
    def marks(self) -> Marks:
        return self._read()

    @property
    def page(self) -> Page:
        return self._script[0].page if self._script else _NO_PAGE

    @property
    def question(self) -> Question | None:
        return self._script[0].question if self._script else None

    @property
    def has_more(self) -> bool:
        return len(self._script) > 1

    def set(self, marks: Marks, said: str = "", keeps_page: bool = False) -> None:
        """The player's own act, which as a rule ends whatever was being told."""
        if not keeps_page:
            self.hush()
        self._change(marks)
        if said:
            self._context.say(said, shown=False)

    def undo(self) -> None:
        if not self._earlier:
            self._context.refuse(tr("There is no mark to undo."))
            return
        self.hush()
        self._write(self._earlier.pop())
        self._context.say(tr("Undone."), shown=False)

    def undo_button(self, screen: Screen, box: Box) -> None:
        screen.button("undo", box, "", self.undo, "wood", "undo", tr("Undo a mark"), keys="Z")

    def go_on_button(self, screen: Screen, box: Box) -> None:
        text, style = (tr("Show me"), "wood") if self.question else (tr("Go on"), "primary")
        screen.button("go-on", box, text, self.go_on, style)
        screen.start = "go-on"

    def drop_script(self) -> None:
        self._script = []

    def tell(self, script: Sequence[Line], teller: Teller) -> None:
        self._script, self._in_full = list(script), teller.in_full
        self._arrive()

    def go_on(self) -> None:
        del self._script[:1]
        self._arrive()

    def hush(self) -> None:
        self.drop_script()
        self._context.clear_refusal()

    def answer(self, spots: int) -> None:
        """With whichever of these spots the question offers."""
        line = self._script[0]
        if spots & line.answers:
            self._context.sound("hit")
            page = self._script[1].page
            self._script[1] = self._script[1]._replace(page=page._replace(text=joined(tr("Yes."), page.text)))
            self.go_on()
        else:
            is_known = line.question and spots & line.question.answers(self.marks.plus(line.page.supposed))
            objection = tr("We know that one already.") if is_known else tr("That does not follow here.")
            self._context.sound("miss")
            self._context.refuse(joined(objection, line.page.text))

    def _arrive(self) -> None:
        self._context.show("")
        self._context.changed = True
        for line in self._script[:1]:
            self._change(self.marks if line.marks is None else line.marks)
            if line.page.text:
                self._context.say(self._in_full(line.page), shown=False)

    def _change(self, marks: Marks) -> None:
        if marks != self.marks:
            self._earlier.append(self.marks)
            self._write(marks)
