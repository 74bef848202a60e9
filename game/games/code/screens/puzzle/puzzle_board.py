"""A puzzle of Code on the screen. The ticks in the places are the answer, unless it asks for a guess."""

from functools import partial

from game.core.reasoning.explainer import Question, joined
from game.core.reasoning.marks import Marks, mark
from game.core.text.translation import tr
from game.games.code import spots
from game.games.code.clues import FULL_DOT, OPEN_DOT, Turn
from game.games.code.puzzles.puzzle import LIAR, TWO, CodePuzzle
from game.games.code.puzzles.sentences import CodeExplainer
from game.games.code.screens import art, wording
from game.games.code.screens.art import Lane
from game.games.code.screens.puzzle import pencil_grid, puzzle_art
from game.games.code.screens.puzzle.pencil_grid import Presses
from game.screens.common.context import Context
from game.screens.pencil.pencil import Pencil
from game.screens.pencil.puzzle_board import PuzzleBoard
from game.ui.box import Box
from game.ui.looks import Slab, Sprite
from game.ui.screen import Screen


class CodePuzzleBoard(PuzzleBoard):
    has_answer = True

    def __init__(self, context: Context, pencil: Pencil, puzzle: CodePuzzle) -> None:
        super().__init__(context, pencil)
        self.puzzle, self.size, self._logic = puzzle, puzzle.view.size, puzzle.logic()

    @property
    def style(self) -> str:
        return str(self.context.settings.choices["symbols"])

    @property
    def _rows(self) -> int:
        return len(self.pencil.page.examples or self.puzzle.givens)

    @property
    def _answer(self) -> str:
        read = spots.guessed_row if self.puzzle.kind == TWO else spots.placed_row
        return read(self.pencil.marks, self.size)

    def explainer(self) -> CodeExplainer:
        return self.puzzle.explainer(partial(wording.row, style=self.style))

    def shape(self) -> float:
        return puzzle_art.shape(self.size, len(self.puzzle.givens) + self.has_answer)

    def confetti(self) -> list[Sprite]:
        return art.confetti(self.size)

    def key(self, key: str) -> bool:
        if self.pencil.question and self._answer_by(key):
            return True
        if symbol := wording.symbol_of(key, self.size):
            self.press_peg(symbol)
        elif key in ("Backspace", "Delete") and not self.locked:
            self._take_out(len(self._answer.rstrip()) - 1)
        else:
            # People put spaces between the symbols as they type. Any other key leaves Enter to the focus.
            self.context.controls.enter_sends &= key in " ,-"
            return self.context.controls.enter_sends
        self.context.controls.enter_sends = bool(self._answer.strip()) and not self.locked
        return True

    def draw(self, screen: Screen, box: Box) -> None:
        page = self.pencil.page
        slab, legend, lanes, answer, grid = puzzle_art.plan(
            box, self.size, self.puzzle.view.clues, self._rows, self.has_answer
        )
        screen.draw("board", slab, Slab())
        if turns := page.examples or self.puzzle.givens:
            screen.element("rows", slab, "grid", tr("Codes left") if page.examples else tr("Guesses"))
        for index, (turn, lane) in enumerate(zip(turns, lanes, strict=False)):
            if page.examples:
                self._draw_example(screen, index, turn, lane)
            else:
                self.draw_given(screen, index, turn, lane)
        if self.has_answer:
            puzzle_art.legend(screen, legend, self.dots())
            self.draw_answer(screen, answer)
        self.draw_grid(screen, grid)

    def dots(self) -> str:
        """Those that the legend explains."""
        return FULL_DOT + OPEN_DOT

    def draw_grid(self, screen: Screen, box: Box) -> None:
        presses = Presses(self.press_peg, self.cycle)
        pencil_grid.draw(screen, box, self.size, self.style, self.pencil.marks, self.pencil.page, presses)

    def press_peg(self, symbol: str) -> None:
        if self.pencil.question:
            self.pencil.answer(spots.of_symbol(symbol, self.size))
        elif not self.locked:
            self._put_in(symbol)

    def cycle(self, spot: int) -> None:
        self.context.controls.enter_sends = False
        if self.pencil.question:
            is_row = spot >= spots.FIRST_ROW
            self.pencil.answer(1 << spot if is_row else spots.of_symbol(spots.symbol_of(spot), self.size))
        elif not self.locked:
            value = self.pencil.pressed(spot)
            said = (
                tr("Rubbed out.")
                if value is None
                else joined(f"{self.explainer().facts(mark(spot, value))}.")
            )
            self.context.sound("dot")
            self.pencil.set(spots.with_mark(self.pencil.marks, spot, value, self.size), said, aim=1 << spot)

    def _answer_by(self, key: str) -> bool:
        """A digit names a row if that is what was asked for."""
        question, rows = self.pencil.question, {str(at + 1): at for at in range(len(self.puzzle.givens))}
        if question and question.choices & spots.ROWS and key in rows:
            self.cycle(spots.FIRST_ROW + rows[key])
        elif symbol := wording.symbol_of(key, self.size):
            self.cycle(spots.spot_of(symbol))
        else:
            return False
        return True

    def _put_in(self, symbol: str) -> None:
        place, marks = self._answer.find(spots.NO_SYMBOL), self.pencil.marks
        if place < 0:
            self.context.refuse(tr("The row is full. Take a peg out first."))
            return
        if self.puzzle.kind == TWO:
            marks = marks.with_mark(spots.FIRST_GUESS + spots.spot_of(symbol, place), True)
        elif symbol in self._answer and not self.size.repeats:
            self.context.refuse(tr("A code never repeats a symbol."))
            return
        else:
            marks = spots.with_mark(marks, spots.spot_of(symbol, place), True, self.size)
        self._set_answer(
            marks, tr("Place {number}: {symbol}", number=place + 1, symbol=wording.row(symbol, self.style))
        )
        self.context.controls.enter_sends = (
            self.context.controls.source != "key" and spots.NO_SYMBOL not in self._answer
        )

    def _take_out(self, place: int) -> None:
        if place >= 0 and not self.locked:
            line = spots.in_place(spots.LINE, place) << spots.FIRST_GUESS * (self.puzzle.kind == TWO)
            said = tr("Place {number}: {symbol}", number=place + 1, symbol=tr("empty"))
            self._set_answer(self.pencil.marks.minus(Marks(line)), said)

    def _set_answer(self, marks: Marks, said: str) -> None:
        """The codes that are left stay in view while a guess at them is tried."""
        page = self.pencil.page
        self.context.sound("place")
        self.pencil.set(marks, said, keeps_page=bool(page.examples) and not page.examples[0].clue)

    def draw_given(self, screen: Screen, index: int, turn: Turn, lane: Lane) -> None:
        name, spot, page = f"given-{index}", spots.FIRST_ROW + index, self.pencil.page
        marks = self._logic.closed(self.pencil.marks.plus(page.supposed))
        is_lit = index in page.givens or page.ringed >> spot & 1
        if is_lit:
            puzzle_art.light(screen, name, lane)
        puzzle_art.row(screen, name, lane, str(index + 1), turn, self.style)
        puzzle_art.badges(screen, name, lane, turn.guess, marks)
        puzzle_art.verdict(screen, name, lane, marks.at(spot))
        state = {True: f" {tr('Marked as false.')}", False: f" {tr('Marked as true.')}", None: ""}[
            marks.at(spot)
        ]
        label = f"{tr('Row {number}', number=index + 1)}: {self._in_words(turn)}{state}"
        self.name_row(screen, name, lane, f"{label} ({tr('lit')})" if is_lit else label)
        screen.presses[name] = partial(self._press_row, spot, turn)
        screen.cycling.add(name)

    def _draw_example(self, screen: Screen, index: int, turn: Turn, lane: Lane) -> None:
        name = f"example-{index}"
        screen.draw(f"{name}:shield", lane.row.inset(-3, 1), art.SHIELD._replace(lift=2))
        if turn.clue:
            puzzle_art.row(screen, name, lane, "", turn, self.style)
        else:
            art.pegs(screen, name, lane, turn.guess, self.style)
        self.name_row(screen, name, lane, self._in_words(turn))

    def name_row(self, screen: Screen, name: str, lane: Lane, label: str) -> None:
        screen.element(f"{name}:row", lane.box, "row", "", parent="rows")
        screen.element(name, lane.box, "gridcell", label, parent=f"{name}:row")

    def _in_words(self, turn: Turn) -> str:
        row = wording.row(turn.guess, self.style)
        return f"{row} – {wording.clue(turn.clue, self.puzzle.view.clues)}" if turn.clue else row

    def draw_answer(self, screen: Screen, lane: Lane) -> None:
        title = tr("Your guess") if self.puzzle.kind == TWO else tr("The code")
        puzzle_art.answer_lane(screen, lane, title)
        art.pegs(screen, "answer", lane, self._answer, self.style)
        for place, symbol in enumerate(self._answer):
            held = tr("empty") if symbol == spots.NO_SYMBOL else wording.row(symbol, self.style)
            label = f"{title}. {tr('Place {number}: {symbol}', number=place + 1, symbol=held)}"
            screen.element(
                f"slot-{place}", lane.slots[place], "button", label, partial(self._press_slot, place)
            )

    def _press_slot(self, place: int) -> None:
        if self.pencil.question:
            self._ask_again(self.pencil.question)
        else:
            self._take_out(place)

    def _press_row(self, spot: int, turn: Turn) -> None:
        question = self.pencil.question
        if question and not question.choices & spots.ROWS:
            self._ask_again(question)
        elif self.puzzle.kind == LIAR:
            self.cycle(spot)
        else:
            self.context.say(wording.explanation(turn, self.puzzle.view.clues, self.style))

    def _ask_again(self, question: Question) -> None:
        how = "" if question.choices & spots.ROWS else tr("Press one of the pegs below.")
        self.context.refuse(joined(self.pencil.page.text, how))
