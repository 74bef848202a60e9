"""The pencil marks of a match of Code. They take the place of the board, with its rows in small."""

from game.code import spots
from game.code.breaker import BreakerView
from game.code.puzzles.puzzle import ROWS, CodePuzzle
from game.code.screens import wording
from game.code.screens.sheet import CodeSheet
from game.screens.context import Context
from game.screens.pencil import Pencil


class Notes(CodeSheet):
    has_answer = False

    def __init__(self, context: Context, pencil: Pencil, known: BreakerView) -> None:
        super().__init__(context, pencil, CodePuzzle(ROWS, known))
        self.locked = pencil.has_more

    @property
    def style(self) -> str:
        return wording.style_of(self.context, self.size)

    def key(self, key: str) -> bool:
        if symbol := wording.symbol_of(key, self.size):
            self.press_peg(symbol)
        return bool(symbol)

    def press_peg(self, symbol: str) -> None:
        self.cycle(spots.spot_of(symbol))
