"""A trail of Mass on the screen: pins for what is proved, and an eyelet on each hole that hides a clue."""

from functools import partial

from game.core.reasoning.explainer import joined
from game.core.reasoning.marks import Marks, each, first
from game.core.text.translation import tr
from game.games.mass.puzzles.givens import Count, Pin, Token, covered_by
from game.games.mass.puzzles.puzzle import MassPuzzle
from game.games.mass.screens import art
from game.games.mass.screens.art import Grid
from game.games.mass.screens.puzzle import tokens
from game.games.mass.screens.puzzle.puzzle_board import MassPuzzleBoard
from game.games.mass.size import Hole, mask
from game.screens.pencil import mark_drawing
from game.screens.pencil.trail_board import TrailBoard
from game.ui.looks import Patch, Sprite
from game.ui.nodes import Motion
from game.ui.screen import Screen

_OTHER_LAYOUT = 1  # Its masses are blue.
_UNDER_A_TOKEN = Patch((190, 40, 34), 7)


class MassTrailBoard(MassPuzzleBoard, TrailBoard):
    puzzle: MassPuzzle

    @property
    def pinned(self) -> Marks:
        return self.proved.plus(super().pinned).within(self.size.all_holes)

    @property
    def _clues(self) -> dict[int, Count | Token]:
        """Those that show."""
        givens = enumerate(self.puzzle.givens)
        return {at: clue for at, clue in givens if not self.is_hidden(at) and not isinstance(clue, Pin)}

    def advice(self) -> str:
        return joined(tr("Masses never touch."), self.explainer().how_to_mark())

    def cover(self, given: int) -> int:
        return covered_by(self.size, self.puzzle.givens[given])

    def draw_holes(self, screen: Screen, grid: Grid) -> dict[Hole, str]:
        pinned, hiding = (
            self.pinned,
            mask(first(key) for at, key in enumerate(self.keys) if self.is_hidden(at)),
        )
        for hole in each(hiding):
            screen.draw(f"eyelet{hole}", grid.cells[hole], Sprite("eyelet"))
        for key in filter(None, self.keys):
            if not key & hiding:  # It stays until the ripple comes.
                going = Motion(delay=self.arrival(key), duration=200, leaves=True)
                screen.draw(f"eyelet{first(key)}:leaving", grid.cells[first(key)], Sprite("eyelet"), going)
        for bar in self.whole_masses(self.pencil.page.secret):
            screen.draw(f"other{bar}", grid.span(bar), art.bar_look(bar, _OTHER_LAYOUT), Motion(0, -8))
        for bar in self.whole_masses(pinned):
            screen.draw(
                f"bar{bar}", grid.span(bar), art.bar_look(bar, 0), Motion(delay=self.arrival(mask(bar)))
            )
        standing = {clue.hole: at for at, clue in self._clues.items() if isinstance(clue, Token)}
        states = {hole: tr("FULL") if pinned.at(hole) else tr("EMPTY") for hole in each(pinned.spots)}
        for hole in each(pinned.spots):
            if hole not in standing:
                look = Sprite("pin-red") if pinned.at(hole) else art.BARE_PIN
                screen.draw(f"pin{hole}", grid.cells[hole], look, self.dropping(hole))
                continue
            states[hole] += f". {self.in_words(standing[hole])}"
            if pinned.at(hole):
                screen.draw(f"full{hole}", grid.cells[hole].inset(0.5), _UNDER_A_TOKEN, self.dropping(hole))
        covered = pinned.spots | self.pencil.page.secret.spots
        states |= self.marking.draw(screen, grid, covered)
        for hole in each(self.pencil.aim.spots & self.size.all_holes & ~covered):
            mark_drawing.aim(screen, f"aim{hole}", grid.cells[hole].inset(1))
        for hole in each(hiding):
            states[hole] = ", ".join(filter(None, (states.get(hole), tr("hides a clue"))))
        return states

    def draw_clues(self, screen: Screen, grid: Grid) -> None:
        self.offer_counts(screen, grid, [clue for clue in self._clues.values() if isinstance(clue, Count)])
        for at, clue in self._clues.items():
            place, is_false = tokens.place_of(grid, clue), self.is_false(at)
            is_on_red = isinstance(clue, Token) and bool(self.pinned.at(clue.hole))
            if at in self.pencil.page.givens:
                with screen.held_back(self.light_delay()):
                    mark_drawing.ring(screen, tokens.name_of(grid, clue), place.inset(0.5))
            # It hops from the hole that hid it.
            start = grid.cells[first(self.keys[at])] if self.keys[at] else place
            hop = Motion(
                start.x - place.x, start.y - place.y, True, self.turning_up(at), 380, hop=grid.pitch / 2
            )
            tokens.draw(screen, grid, clue, self.is_dim(at) or is_false, hop, is_on_red)
            if is_false:
                caught = self.arrival(1 << self.puzzle.first_clue + at)
                tokens.strike_out(screen, grid, clue, Motion(0, -8, delay=caught))
            if isinstance(clue, Count):
                self.offer_count(screen, grid, clue, self.in_words(at), partial(self.light, at))

    def masses_found(self) -> int:
        return len(self.whole_masses(self.pinned))

    def press(self, hole: Hole) -> None:
        standing = [at for at, clue in self._clues.items() if isinstance(clue, Token) and clue.hole == hole]
        if standing:
            self.light(standing[0])
        else:
            super().press(hole)
