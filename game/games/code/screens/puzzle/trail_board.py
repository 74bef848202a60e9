"""A trail of Code on the screen: rows under shields, each of which names the question that moves it."""

from game.core.reasoning.explainer import joined
from game.core.reasoning.marks import Marks, first
from game.core.text.translation import tr
from game.games.code import spots
from game.games.code.clues import BLURRED_DOT, Turn
from game.games.code.puzzles.puzzle import CodePuzzle
from game.games.code.screens import art, wording
from game.games.code.screens.art import Lane
from game.games.code.screens.puzzle import pencil_grid, puzzle_art
from game.games.code.screens.puzzle.pencil_grid import Presses
from game.games.code.screens.puzzle.puzzle_board import CodePuzzleBoard
from game.screens.pencil.trail_board import TrailBoard
from game.ui.box import Box
from game.ui.looks import Patch
from game.ui.nodes import Motion
from game.ui.screen import Screen
from game.ui.text import SMALL, Text
from game.ui.theme import CREAM

_DIM = Patch((222, 184, 132, 150), 9)


class CodeTrailBoard(CodePuzzleBoard, TrailBoard):
    puzzle: CodePuzzle

    def advice(self) -> str:
        return joined(tr("No symbol repeats."), tr("Press a square once for no, twice for yes."))

    def cover(self, given: int) -> int:
        guess, clue = self.puzzle.givens[given]
        cells = spots.cells_of(guess)
        return spots.symbols_of(cells) | (0 if BLURRED_DOT in clue else cells)

    def key(self, key: str) -> bool:
        if symbol := wording.symbol_of(key, self.size):
            self.context.controls.move_focus(f"mark-{symbol}-0")
            self.press_peg(symbol)
        return bool(symbol)

    def press_peg(self, symbol: str) -> None:
        self.cycle(spots.spot_of(symbol))

    def cycle(self, spot: int) -> None:
        if self.proved.at(spot) is None:
            super().cycle(spot)
        else:
            self.context.say(self.explainer().known(self.proved.within(1 << spot)))

    def dots(self) -> str:
        shown = "".join(turn.clue for at, turn in enumerate(self.puzzle.givens) if not self.is_hidden(at))
        return super().dots() + BLURRED_DOT * (BLURRED_DOT in shown)

    def draw_given(self, screen: Screen, index: int, turn: Turn, lane: Lane) -> None:
        name, number = f"given-{index}", tr("Row {number}", number=index + 1)
        if self.is_hidden(index):
            label = f"{number}: {tr('hidden until this is proved:')} {self._question(index)}"
            self._draw_shield(screen, f"shield-{index}", index, lane, None)
            self.name_row(screen, name, lane, label)
            screen.presses[name] = lambda: self.context.say(label)
            return
        is_lit, is_false = index in self.pencil.page.givens, self.is_false(index)
        if is_lit:
            puzzle_art.light(screen, name, lane)
        puzzle_art.row(screen, name, lane, str(index + 1), turn, self.style)
        if not self.is_dim(index):
            puzzle_art.badges(screen, name, lane, turn.guess, self.proved.plus(self.pencil.page.supposed))
        if self.is_dim(index) and not self.locked:
            screen.draw(
                f"{name}:shade", lane.box.inset(0, 1), _DIM, Motion(delay=self.arrival(self.cover(index)))
            )
        puzzle_art.verdict(screen, name, lane, is_false or None)
        if self.keys[index]:
            sliding = Motion(lane.box.w * 0.5, 0, delay=self.turning_up(index), duration=340, leaves=True)
            self._draw_shield(screen, f"shield-{index}:leaving", index, lane, sliding)
        self.name_row(screen, name, lane, self.in_words(index))
        screen.presses[name] = lambda: self.light(index)

    def draw_answer(self, screen: Screen, lane: Lane) -> None:
        other = self.pencil.page.secret
        title = tr("Also fits") if other.spots else tr("The code")
        row = spots.placed_row(other if other.spots else self.proved, self.size)
        puzzle_art.answer_lane(screen, lane, title)
        for place, symbol in enumerate(row):
            if symbol != spots.NO_SYMBOL:
                motion = self.dropping(spots.spot_of(symbol, place))
                art.peg(screen, f"answer:{place}", lane.slots[place], symbol, self.style, motion)
        held = (tr("empty") if each == spots.NO_SYMBOL else wording.row(each, self.style) for each in row)
        screen.element("answer:row", lane.box, "img", f"{title}: {', '.join(held)}")

    def draw_grid(self, screen: Screen, box: Box) -> None:
        page = self.pencil.page
        page = page._replace(supposed=page.supposed.plus(Marks(page.secret.yes)))
        proofs = pencil_grid.Proofs(self.proved, self.pencil.aim.spots, self.dropping)
        presses = Presses(self.press_peg, self.cycle)
        pencil_grid.draw(screen, box, self.size, self.style, self.pencilled, page, presses, proofs)

    def _question(self, given: int) -> str:
        spot = first(self.keys[given])
        if place := spots.place_number(spot):
            return tr("What is in place {place}?", place=place)
        return tr("Is {symbol} in?", symbol=wording.row(spots.symbol_of(spot), self.style))

    def _draw_shield(self, screen: Screen, name: str, given: int, lane: Lane, motion: Motion | None) -> None:
        words, spot = Text(self._question(given), SMALL + 1, CREAM, bold=True), first(self.keys[given])
        face = lane.box.inset(0, 1.5)
        screen.draw(name, face, art.SHIELD._replace(lift=2), motion)
        room = face.inset(4, 0)
        if not spots.place_number(spot):
            peg, room = room.at_most(words.width + face.h + 8, room.h).cut_left(face.h * 0.8, 2)
            art.peg(screen, f"{name}:peg", peg, spots.symbol_of(spot), self.style, motion)
        screen.draw(f"{name}:question", room, words, motion)
