"""A puzzle of Mass on the screen: the grid, a number at the end of some lines, and the masses to find."""

from functools import partial

from game.core.reasoning.marks import Marks, each
from game.core.text.parsing import normalize
from game.core.text.translation import sentence, tr
from game.games.mass.notation import holes_by_name
from game.games.mass.puzzles.givens import Count, covered_by, line_label
from game.games.mass.puzzles.puzzle import MassPuzzle
from game.games.mass.puzzles.sentences import MassExplainer, full_holes, line_name
from game.games.mass.puzzles.survey import Survey, union
from game.games.mass.screens import art
from game.games.mass.screens.art import Grid
from game.games.mass.screens.puzzle import tokens
from game.games.mass.screens.puzzle.marking import MOST_NAMED, Marking
from game.games.mass.size import Hole, Layout, mask
from game.screens.common.context import Context
from game.screens.pencil import mark_drawing
from game.screens.pencil.pencil import Pencil
from game.screens.pencil.puzzle_board import PuzzleBoard
from game.ui.box import Box
from game.ui.looks import Slab, Sprite
from game.ui.screen import Action, Screen

_FLEET = 0.085  # Its share of the width.
_OWNER = 0


class MassPuzzleBoard(PuzzleBoard):
    def __init__(self, context: Context, pencil: Pencil, puzzle: MassPuzzle) -> None:
        super().__init__(context, pencil)
        self.puzzle, self.size, self._start = puzzle, puzzle.size, puzzle.logic().start
        self.marking, self._typed = Marking(context, pencil, puzzle.size), ""

    @property
    def pinned(self) -> Marks:
        return self._start

    @property
    def _marks(self) -> Marks:
        return self.pencil.marks.overwritten_by(self.pinned)

    def explainer(self) -> MassExplainer:
        return self.puzzle.explainer(MOST_NAMED)

    def shape(self) -> float:
        return 1 + _FLEET

    def confetti(self) -> list[Sprite]:
        return [Sprite("pin-red"), Sprite("pin-blue"), art.BARE_PIN]

    def key(self, key: str) -> bool:
        """Typing the name of a hole takes the focus there."""
        letter, controls = normalize(key), self.context.controls
        if len(letter) == 1 and letter in self.size.rows:
            self._typed = letter
            controls.move_focus(f"hole-{letter}1")
        elif len(letter) == 1 and letter.isdigit() and self._typed + letter in holes_by_name(self.size):
            self._typed += letter
            controls.move_focus(f"hole-{self._typed}")
        else:
            return False
        return True

    def draw(self, screen: Screen, box: Box) -> None:
        size, page = self.size, self.pencil.page
        width = min(box.w, box.h / self.shape())
        slab = box.middle(width, width * self.shape())
        pitch = width / (size.side + 1.8)
        grid = Grid("sheet", Box(slab.x, slab.y, *[pitch * (size.side + 0.9)] * 2), size)
        screen.draw("board", slab, Slab())
        art.drill(screen, grid)
        lit = union([covered_by(size, self.puzzle.givens[at]) for at in page.givens])
        with screen.held_back(self.light_delay()):
            self.marking.draw_light(screen, grid, page.focus | lit)
        art.cells(screen, grid, tr("The grid"), self.draw_holes(screen, grid), self.press)
        if not self.locked:
            self.marking.offer_strokes(screen, grid, self.pinned.spots)
        self.draw_clues(screen, grid)
        self._draw_fleet(screen, slab.cut_bottom(width * _FLEET + 0.1 * pitch)[0], self.masses_found())

    def whole_masses(self, marks: Marks) -> Layout:
        whole = Survey(self.size, self.puzzle.level, marks.within(self.size.all_holes)).whole
        return tuple(bar for bar, holes in self.size.bar_masks.items() if holes in whole)

    def masses_found(self) -> int:
        return len(self.whole_masses(self._marks))

    def draw_holes(self, screen: Screen, grid: Grid) -> dict[Hole, str]:
        """Returns what a screen reader is to say of them."""
        pinned, whole = self.pinned, self.whole_masses(self._marks)
        for bar in whole:
            screen.draw(f"bar{bar}", grid.span(bar), art.bar_look(bar, _OWNER))
        covered = mask(hole for bar in whole for hole in bar)
        states = dict.fromkeys(each(covered), tr("marked full"))
        for hole in each(pinned.spots):
            screen.draw(
                f"pin{hole}", grid.cells[hole], Sprite("pin-red") if pinned.at(hole) else art.BARE_PIN
            )
            states[hole] = tr("FULL") if pinned.at(hole) else tr("EMPTY")
        return states | self.marking.draw(screen, grid, covered | pinned.spots)

    def draw_clues(self, screen: Screen, grid: Grid) -> None:
        counts = {at: given for at, given in enumerate(self.puzzle.givens) if isinstance(given, Count)}
        marks = self._marks.plus(self.pencil.page.supposed)
        self.offer_counts(screen, grid, list(counts.values()))
        for at, count in counts.items():
            holes = covered_by(self.size, count)
            full, most = (holes & marks.yes).bit_count(), (holes & ~marks.no).bit_count()
            is_broken, is_met = not full <= count.full <= most, full == count.full
            tokens.draw(screen, grid, count, is_met)
            if is_broken or is_met:
                (tokens.tick_off if is_met else tokens.strike_out)(screen, grid, count)
            if at in self.pencil.page.givens:
                mark_drawing.ring(
                    screen, tokens.name_of(grid, count), tokens.place_of(grid, count).inset(0.5)
                )
            state = tr("broken") if is_broken else tr("met") if is_met else tr("marked: {count}", count=full)
            said = sentence(f"{line_name(self.size, count)}: {full_holes(count.full)}, {state}")
            self.offer_count(screen, grid, count, said, partial(self._close_line, count, said))

    def offer_counts(self, screen: Screen, grid: Grid, counts: list[Count]) -> None:
        if not all(count.across for count in counts):
            below = Box(grid.field.x, grid.field.bottom, grid.field.w, grid.pitch)
            screen.element("holes-counts", below, "row", "", parent="holes")

    def offer_count(self, screen: Screen, grid: Grid, count: Count, label: str, press: Action) -> None:
        parent = f"holes-{line_label(self.size, count)}" if count.across else "holes-counts"
        screen.element(
            tokens.name_of(grid, count), tokens.place_of(grid, count), "gridcell", label, press, parent
        )

    def _draw_fleet(self, screen: Screen, box: Box, found: int) -> None:
        level, length = self.puzzle.level, self.size.bar
        screen.element("fleet", box, "img", tr("Masses found: {found} of {count}", found=found, count=level))
        height = min(box.h * 0.7, box.w / (level * (length + 0.5) + 1))
        for at, place in enumerate(box.middle(level * height * (length + 0.5), height).columns(level, 0)):
            place = place.middle(height * length, height).moved(0, -box.h * 0.08)
            screen.draw(f"fleet{at}", place, art.mass_look(length, _OWNER, out=at < found))

    def press(self, hole: Hole) -> None:
        if self.pencil.question or not self.locked:
            self.marking.press(hole, self.pinned.spots)

    def _close_line(self, count: Count, said: str) -> None:
        """A number that is met marks the rest of its line as empty."""
        holes, marks = covered_by(self.size, count), self._marks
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
