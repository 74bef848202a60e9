"""The recipes of Code's trails: each host's sizes, and the rows that it hides."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from typing import NamedTuple

from game.core.dice import Dice
from game.core.reasoning.marks import Marks
from game.core.reasoning.puzzle import TrailRecipe
from game.core.reasoning.solver import FAIR, KEEN
from game.core.reasoning.trail import BEAR, FOX, OWL, RABBIT
from game.games.code import spots
from game.games.code.breaker import BreakerView
from game.games.code.clues import Turn, blurred, clue
from game.games.code.puzzles.puzzle import ROWS, CodePuzzle
from game.games.code.size import Row, Size

_CLUES = "counts"


class Shields(NamedTuple):
    size: Size
    blurs: tuple[bool, ...]  # Whether a row is blurred, as a die to roll.
    heaviest: int
    rounds: range
    most_clues: int = 8  # More rows would not fit a small phone.

    def begin(self, dice: Dice) -> tuple[Marks, CodePuzzle]:
        secret = spots.common_to([dice.pick(self.size.codes)], self.size)
        return secret, CodePuzzle(ROWS, BreakerView(_CLUES, (), self.size))

    def clues(
        self, puzzle: CodePuzzle, secret: Marks, known: Marks, keys: Sequence[int], dice: Dice
    ) -> Iterator[tuple[int, Turn]]:
        """Blurred dots say nothing of places, so the last rows are always sharp."""
        code, size = spots.placed_row(secret, self.size), self.size
        may_blur = (known.spots & spots.LINE).bit_count() < size.symbols
        rows = [turn.guess for turn in puzzle.givens]
        for key in cycle(keys):
            guess = self._like(dice.pick(rows), dice) if rows and dice.below(2) else dice.pick(size.codes)
            if guess != code and guess not in rows:
                given = clue(code, guess, _CLUES)
                yield key, Turn(guess, blurred(given) if may_blur and dice.pick(self.blurs) else given)

    def _like(self, row: Row, dice: Dice) -> Row:
        """With a symbol or two changed, so that there is something to compare."""
        others = [symbol for symbol in self.size.digits if symbol not in row]
        changed = 1 + dice.below(2)
        symbols = dice.sample(row, len(row) - changed) + dice.sample(others, changed)
        return "".join(dice.sample(symbols, len(symbols)))


_SHARP, _BLURRED, _BOTH = (False,), (True,), (False, True, False)

RECIPES: Mapping[str, Sequence[TrailRecipe]] = {
    RABBIT: (Shields(Size(3, 7), _SHARP, FAIR, range(3, 5)), Shields(Size(4, 7), _SHARP, FAIR, range(3, 6))),
    FOX: (Shields(Size(3, 8), _SHARP, KEEN, range(3, 6)), Shields(Size(4, 7), _SHARP, KEEN, range(3, 6))),
    BEAR: (
        Shields(Size(3, 8), _BLURRED, KEEN, range(3, 6)),
        Shields(Size(4, 8), _BLURRED, KEEN, range(4, 7)),
    ),
    OWL: (Shields(Size(4, 9), _BOTH, KEEN, range(3, 6), 7), Shields(Size(5, 9), _BOTH, KEEN, range(4, 7), 7)),
}
