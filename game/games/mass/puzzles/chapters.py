"""The chapters of Mass's book, and the recipes that draft new puzzles."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.core.dice import Dice
from game.core.digits import DigitReader
from game.core.jobs import Job, at_once
from game.core.moves import Step
from game.core.reasoning.marks import each
from game.core.reasoning.puzzle import Chapter, Recipe
from game.core.reasoning.solver import SUPPOSE
from game.core.text.translation import tr
from game.games.mass.hunt import EMPTY, HunterView
from game.games.mass.puzzles import puzzle_format, trails
from game.games.mass.puzzles.givens import Count, Given, Pin, all_counts
from game.games.mass.puzzles.paper import MassPrinter
from game.games.mass.puzzles.puzzle import MassPuzzle
from game.games.mass.size import Size, mask

_SIX, _SEVEN, _LONG_SEVEN, _EIGHT, _NINE = Size(6, 3), Size(7, 3), Size(7, 4), Size(8, 4), Size(9, 4)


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
        pins += [Pin(hole, False) for hole in dice.sample(each(size.all_holes & ~full), self.misses)]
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


RECIPES: Mapping[int, Sequence[Recipe]] = {
    1: (Counts(_SIX, 3, 1, 0, spare=True), Counts(_SEVEN, 3, 1, 0, spare=True)),
    2: (Counts(_SIX, 2, 2, 3), Counts(_LONG_SEVEN, 2, 2, 3)),
    3: (Counts(_SIX, 3), Counts(_SEVEN, 3), Counts(_LONG_SEVEN, 3)),
    4: (Counts(_SIX, 3), Counts(_LONG_SEVEN, 3)),
    5: (Counts(_SIX, 3), Counts(_LONG_SEVEN, 3)),
}


def chapters() -> list[Chapter]:
    return [
        Chapter(
            "line-complete",
            tr("Counts"),
            tr("A number says how many holes of its line are full. Once it is met, the rest are empty."),
            [(6, 1, Counts(_SIX, 2, 0, 0, spare=True)), (6, 1, Counts(_SEVEN, 3, 0, 0, spare=True))],
        ),
        Chapter(
            "line-needs-all",
            tr("Just enough"),
            tr("When a line has only as many holes left as its number asks for, they are all full."),
            [(6, 1, Counts(_SIX, 3, 0, 0, spare=True)), (6, 1, Counts(_LONG_SEVEN, 2, 0, 0, spare=True))],
        ),
        Chapter(
            "corners",
            tr("No touching"),
            tr("Masses are straight and never touch, not even at a corner."),
            [(6, 1, Counts(_SIX, 3, 1, 0, spare=True)), (6, 1, Counts(_SEVEN, 4, 2, 0, spare=True))],
        ),
        Chapter(
            "short-gap",
            tr("Short gaps"),
            tr("A hole can only be full if a whole mass fits through it."),
            [(6, 2, Counts(_SIX, 2, 1, 3)), (6, 2, Counts(_LONG_SEVEN, 2, 1, 3))],
        ),
        Chapter(
            "overlap",
            tr("Overlaps"),
            tr("A mass may have several ways to lie. A hole that all of them cover is full."),
            [(6, 2, Counts(_LONG_SEVEN, 2, 2, 3)), (6, 2, Counts(_LONG_SEVEN, 3, 2, 3))],
        ),
        Chapter(
            "small-count",
            tr("Small counts"),
            tr("A mass cannot lie along a line whose number is too small for it. It can only cross it."),
            [(6, 3, Counts(_SIX, 2)), (6, 3, Counts(_SEVEN, 3))],
        ),
        Chapter(
            "large-count",
            tr("Large counts"),
            tr("A mass that crosses a line fills one hole of it. A large number needs one along the line."),
            [(6, 3, Counts(_LONG_SEVEN, 2)), (6, 3, Counts(_EIGHT, 3))],
        ),
        Chapter(
            "last-mass",
            tr("The last mass"),
            tr("When one mass is left, it alone must give each line all that it still needs."),
            [(6, 3, Counts(_SEVEN, 3)), (6, 3, Counts(_EIGHT, 3))],
        ),
        Chapter(
            SUPPOSE,
            tr("Suppose"),
            tr("When you are stuck, suppose something. If a clue breaks soon after, the opposite is true."),
            [(5, 4, Counts(_SIX, 3)), (5, 4, Counts(_SEVEN, 3)), (5, 4, Counts(_EIGHT, 3))],
        ),
        Chapter(
            "out-of-reach",
            tr("Out of reach"),
            tr("Once every mass has been hit, a hole that none of them can reach is empty."),
            [(1, 3, Counts(_EIGHT, 3, 3)), (7, 5, Counts(_EIGHT, 3, 2)), (7, 5, Counts(_NINE, 4, 2))],
        ),
    ]


class MassPuzzles:
    recipes = RECIPES
    chapters = staticmethod(chapters)
    trail_recipes = trails.RECIPES
    printer = staticmethod(MassPrinter)

    def from_digits(self, digits: DigitReader) -> MassPuzzle | None:
        parts = puzzle_format.read(digits)
        return parts and MassPuzzle(*parts)

    def missed(self, rules: object, known: HunterView, step: Step) -> Job[None]:
        return at_once(None)

    def of_match(self, known: HunterView) -> MassPuzzle:
        pins = tuple(Pin(hole, answer != EMPTY) for hole, answer in known.turns)
        return MassPuzzle(known.size, known.level, pins)
