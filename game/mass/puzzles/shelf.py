"""The puzzles of Mass, as shared code sees them."""

from game.mass.hunt import EMPTY, HunterView
from game.mass.puzzles import chapters, puzzle, reading
from game.mass.puzzles.givens import Pin
from game.mass.puzzles.puzzle import MassPuzzle


class MassPuzzles:
    recipes = chapters.RECIPES
    chapters = staticmethod(chapters.chapters)
    read = staticmethod(reading.read)
    from_digits = staticmethod(puzzle.from_digits)

    def read_riddle(self, lines: list[str]) -> None:
        """Nobody passes these around in words."""

    def of_match(self, known: HunterView) -> MassPuzzle:
        pins = tuple(Pin(hole, answer != EMPTY) for hole, answer in known.turns)
        return MassPuzzle(known.size, known.level, pins)
