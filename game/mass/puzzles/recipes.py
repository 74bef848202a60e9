"""Drafts of puzzles of Mass."""

from typing import NamedTuple

from game.core.dice import Dice
from game.core.marks import each
from game.mass.puzzles.givens import Count, Given, Pin, all_counts
from game.mass.puzzles.puzzle import MassPuzzle
from game.mass.size import Size, mask


class Counts(NamedTuple):
    size: Size
    level: int
    hits: int = 1  # Pins in full holes, to start from.
    misses: int = 2
    spare: bool = False  # Every line keeps its count. Otherwise no given can be spared.

    def draft(self, dice: Dice) -> MassPuzzle | None:
        size = self.size
        full = mask(hole for bar in size.random_layout(self.level, dice.pick) for hole in bar)
        pins = [Pin(hole, True) for hole in dice.sample(each(full), self.hits)]
        pins += [Pin(hole, False) for hole in dice.sample(each((1 << size.holes) - 1 & ~full), self.misses)]
        counts = all_counts(size, full)
        puzzle = MassPuzzle(size, self.level, (*counts, *sorted(pins)))
        if not puzzle.is_sound():
            return None
        # What is tried last is likeliest to stay, and pins and large counts make the best openings.
        shuffled = sorted(dice.sample(counts, len(counts)), key=self._is_opening)
        tried: list[Given] = [] if self.spare else [*shuffled, *reversed(pins)]
        for given in tried:
            fewer = puzzle._replace(givens=tuple(other for other in puzzle.givens if other is not given))
            puzzle = fewer if fewer.is_sound() else puzzle
        return puzzle

    def _is_opening(self, count: Count) -> bool:
        return count.full >= self.size.bar
