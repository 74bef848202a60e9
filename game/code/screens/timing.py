"""The order of a move: its pegs, then its dots one by one, and then the words."""

from typing import NamedTuple

from game.code.clues import NO_DOT, Clue
from game.play.view import View


class Timing(NamedTuple):
    """In milliseconds."""

    between_pegs: float
    first_dot: float
    between_dots: float

    def dots(self, clue: Clue) -> list[float]:
        return [self.first_dot + self.between_dots * index for index in range(len(clue.replace(NO_DOT, "")))]

    def end(self, clue: Clue) -> float:
        return self.first_dot + self.between_dots * len(self.dots(clue))


def timing(view: View) -> Timing:
    if view.stage.guesser in view.people:
        return Timing(0, 140, 130)
    # A clue that was given by hand is on the board already.
    return Timing(45, 0, 0) if view.asker is not None else Timing(45, 200, 60)
