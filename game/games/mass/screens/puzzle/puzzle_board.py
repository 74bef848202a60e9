"""A puzzle of Mass on the screen: the grid, a number at the end of some lines, and the masses to find."""

from functools import partial

from game.core.reasoning.marks import Marks, each
from game.core.text.parsing import normalize
from game.core.text.translation import sentence, tr
from game.games.mass.notation import holes_by_name
from game.games.mass.puzzles.givens import Count, Pin, line_label, line_mask
from game.games.mass.puzzles.puzzle import MassPuzzle
from game.games.mass.puzzles.sentences import MassExplainer, full_holes, line_name
from game.games.mass.puzzles.survey import Survey, union
from game.games.mass.screens import art
from game.games.mass.screens.art import Grid
from game.games.mass.screens.puzzle.marking import MOST_NAMED, Marking
from game.games.mass.size import Hole, Layout, mask
from game.screens.common.context import Context
from game.screens.pencil import mark_drawing
from game.screens.pencil.pencil import Pencil
from game.screens.pencil.puzzle_board import PuzzleBoard
from game.ui.box import Box
from game.ui.looks import Patch, Slab, Sprite
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.theme import ALARM, CREAM, FADED_INK, INK, WHITE

_FLEET = 0.085  # Its share of the width.
_OWNER = 0


class MassPuzzleBoard(PuzzleBoard):
    def __init__(self, context: Context, pencil: Pencil, puzzle: MassPuzzle) -> None:
        super().__init__(context, pencil)
        self._puzzle, self._size, self._pins = puzzle, puzzle.size, puzzle.logic().start
        self._marking, self._typed = Marking(context, pencil, puzzle.size), ""

    @property
    def _marks(self) -> Marks:
        return self.pencil.marks.overwritten_by(self._pins)

    def explainer(self) -> MassExplainer:
        return self._puzzle.explainer(MOST_NAMED)

    def shape(self) -> float:
        return 1 + _FLEET

    def confetti(self) -> list[Sprite]:
        return [Sprite("pin-red"), Sprite("pin-blue"), art.BARE_PIN]

    def key(self, key: str) -> bool:
        """Typing the name of a hole takes the focus there."""
        letter, controls = normalize(key), self.context.controls
        if len(letter) == 1 and letter in self._size.rows:
            self._typed = letter
            controls.move_focus(f"hole-{letter}1")
        elif len(letter) == 1 and letter.isdigit() and self._typed + letter in holes_by_name(self._size):
            self._typed += letter
            controls.move_focus(f"hole-{self._typed}")
        else:
            return False
        return True

    def draw(self, screen: Screen, box: Box) -> None:
        size, page = self._size, self.pencil.page
        width = min(box.w, box.h / self.shape())
        slab = box.middle(width, width * self.shape())
        pitch = width / (size.side + 1.8)
        grid = Grid("sheet", Box(slab.x, slab.y, *[pitch * (size.side + 0.9)] * 2), size)
        screen.draw("board", slab, Slab())
        art.drill(screen, grid)
        lit = [given for at in page.givens if isinstance(given := self._puzzle.givens[at], Count)]
        self._marking.draw_light(screen, grid, page.focus | _holes_of(self._puzzle, lit))
        whole = self._whole_masses()
        for bar in whole:
            screen.draw(f"bar{bar}", grid.span(bar), art.bar_look(bar, _OWNER))
        covered = mask(hole for bar in whole for hole in bar)
        states = dict.fromkeys(each(covered), tr("marked full"))
        states |= self._draw_pins(screen, grid) | self._marking.draw(screen, grid, covered | self._pins.spots)
        art.cells(screen, grid, tr("The grid"), states, self._press)
        if not self.locked:
            self._marking.offer_strokes(screen, grid, self._pins.spots)
        self._draw_counts(screen, grid, lit)
        self._draw_fleet(screen, slab.cut_bottom(width * _FLEET + 0.1 * pitch)[0], len(whole))

    def _whole_masses(self) -> Layout:
        whole = Survey(self._size, self._puzzle.level, self._marks).whole
        return tuple(bar for bar, holes in self._size.bar_masks.items() if holes in whole)

    def _draw_pins(self, screen: Screen, grid: Grid) -> dict[Hole, str]:
        pins = [given for given in self._puzzle.givens if isinstance(given, Pin)]
        for hole, full in sorted(set(pins)):
            screen.draw(f"pin{hole}", grid.cells[hole], Sprite("pin-red") if full else art.BARE_PIN)
        return {hole: tr("FULL") if full else tr("EMPTY") for hole, full in pins}

    def _draw_counts(self, screen: Screen, grid: Grid, lit: list[Count]) -> None:
        counts = [given for given in self._puzzle.givens if isinstance(given, Count)]
        marks, pitch = self._marks.plus(self.pencil.page.supposed), grid.pitch
        if not all(count.across for count in counts):
            below = Box(grid.field.x, grid.field.bottom, grid.field.w, pitch)
            screen.element("holes-counts", below, "row", "", parent="holes")
        for count in counts:
            holes, label = line_mask(self._size, count.across, count.line), line_label(self._size, count)
            cell = grid.cells[holes.bit_length() - 1].moved(*((pitch, 0) if count.across else (0, pitch)))
            full, most = (holes & marks.yes).bit_count(), (holes & ~marks.no).bit_count()
            is_broken, is_met = not full <= count.full <= most, full == count.full
            name, tag = f"count-{label}", cell.square(0.8)
            face, ink = (ALARM, WHITE) if is_broken else ((0, 0, 0, 0), FADED_INK) if is_met else (INK, CREAM)
            screen.draw(f"{name}:tag", tag, Patch(face, tag.w * 0.25))
            screen.draw(
                f"{name}:text", cell, Text(str(count.full), round(pitch * 0.52), ink, bold=not is_met)
            )
            if is_met:
                tick = tag.square(0.5).moved(tag.w * 0.36, tag.h * 0.3)
                screen.draw(f"{name}:tick", tick, Sprite("icon-tick", (8, 100, 56)))
            if count in lit:
                mark_drawing.ring(screen, name, tag.inset(-2))
            state = tr("broken") if is_broken else tr("met") if is_met else tr("marked: {count}", count=full)
            said = sentence(f"{line_name(self._size, count)}: {full_holes(count.full)}, {state}")
            parent = f"holes-{label}" if count.across else "holes-counts"
            screen.element(name, cell, "gridcell", said, partial(self._close_line, count, said), parent)

    def _draw_fleet(self, screen: Screen, box: Box, found: int) -> None:
        level, length = self._puzzle.level, self._size.bar
        screen.element("fleet", box, "img", tr("Masses found: {found} of {count}", found=found, count=level))
        height = min(box.h * 0.7, box.w / (level * (length + 0.5) + 1))
        for at, place in enumerate(box.middle(level * height * (length + 0.5), height).columns(level, 0)):
            place = place.middle(height * length, height).moved(0, -box.h * 0.08)
            screen.draw(f"fleet{at}", place, art.mass_look(length, _OWNER, out=at < found))

    def _press(self, hole: Hole) -> None:
        if self.pencil.question or not self.locked:
            self._marking.press(hole, self._pins.spots)

    def _close_line(self, count: Count, said: str) -> None:
        """A number that is met marks the rest of its line as empty."""
        holes, marks = line_mask(self._size, count.across, count.line), self._marks
        rest = holes & ~marks.spots if (holes & marks.yes).bit_count() == count.full else 0
        question = self.pencil.question
        if rest and question and not question.value:
            self.pencil.answer(rest)
        elif rest and not question and not self.locked:
            self.context.sound("dot")
            self.pencil.set(
                self.pencil.marks.plus(Marks(no=rest)), tr("The rest of the line is marked empty.")
            )
        else:
            self.context.say(f"{said}.", shown=not self.pencil.page.text)


def _holes_of(puzzle: MassPuzzle, counts: list[Count]) -> int:
    return union([line_mask(puzzle.size, count.across, count.line) for count in counts])
