"""What the breaker of a code knows from its clues."""

from functools import lru_cache
from typing import NamedTuple

from game.core.text.phrases import Contradiction
from game.games.code.candidates import Candidates
from game.games.code.clues import Clue, Turn, blurred, clue, cracks
from game.games.code.size import STANDARD, Row, Size


class BreakerView(NamedTuple):
    """All that the breaker of one game knows."""

    clues: str
    turns: tuple[Turn, ...] = ()
    size: Size = STANDARD

    @property
    def solved(self) -> bool:
        return bool(self.turns) and cracks(self.turns[-1].clue)

    @property
    def cost(self) -> int:
        return len(self.turns)

    def check(self, guess: Row) -> None:
        """Any row may be guessed, even twice."""

    def after(self, guess: Row, answer: Clue) -> "BreakerView":
        return BreakerView(self.clues, (*self.turns, Turn(guess, answer)), self.size)

    def contradiction(self) -> Contradiction | None:
        return None if candidates_of(self) else no_code_fits()


def no_code_fits() -> Contradiction:
    return Contradiction("No code fits all of these clues.")


def wrong_turns(code: Row, view: BreakerView) -> list[int]:
    """The indexes of the turns whose clue is not the one that this code gives."""
    true = (clue(code, turn.guess, view.clues) for turn in view.turns)
    return [at for at, given in enumerate(true) if view.turns[at].clue not in (given, blurred(given))]


def candidates_of(view: BreakerView) -> Candidates:
    candidates = _all_candidates(view.size, view.clues)
    for turn in view.turns:
        candidates = candidates.after(turn)
    return candidates


def some_candidates(view: BreakerView) -> Candidates:
    candidates = candidates_of(view)
    if not candidates:
        raise no_code_fits()
    return candidates


@lru_cache(maxsize=4)
def _all_candidates(size: Size, kind: str) -> Candidates:
    return Candidates(size.codes, kind, size.places)
