"""Drafts of puzzles of Code. No row of a draft can be spared."""

from typing import NamedTuple

from game.core.dice import Dice
from game.core.jobs import Job
from game.core.moves import Step
from game.games.code.breaker import BreakerView, candidates_of
from game.games.code.candidates import Candidates
from game.games.code.clues import Turn, clue, cracks
from game.games.code.puzzles import counting
from game.games.code.puzzles.logic import MOST_LISTED
from game.games.code.puzzles.puzzle import LIAR, ROWS, TWO, CodePuzzle
from game.games.code.rules import Rules
from game.games.code.size import Row, Size

_CLUES = "counts"
_MOST_ROWS, _MOST_DRAWN = 7, 14
_CODES_LEFT = range(3, 7)
_LUCKIEST = 0.2  # The greatest share of all guesses that may tell the codes apart.


class Rows(NamedTuple):
    size: Size

    def draft(self, dice: Dice) -> CodePuzzle | None:
        return _puzzle(ROWS, self.size, _true_turns(self.size, 1, dice), dice)


class Liar(NamedTuple):
    size: Size

    def draft(self, dice: Dice) -> CodePuzzle | None:
        everything, code = _everything(self.size), dice.pick(self.size.codes)
        lie = _false_turn(code, self.size, dice)
        turns = {lie: counting.misfits(everything, lie)}
        while counting.count(everything, list(turns.values()), 1) > 1:
            if len(turns) == _MOST_DRAWN:
                return None
            if (turn := _true_turn(code, self.size, dice)).guess != lie.guess:
                turns[turn] = counting.misfits(everything, turn)
        needed = _needed(everything, turns, 1)
        # If all the clues could be true together, the lie could not be caught.
        is_fair = not counting.count(everything, [turns[turn] for turn in needed], 0)
        return _puzzle(LIAR, self.size, needed, dice) if is_fair else None


class Two(NamedTuple):
    size: Size

    def draft(self, dice: Dice) -> CodePuzzle | None:
        puzzle = _puzzle(TWO, self.size, _true_turns(self.size, max(_CODES_LEFT), dice), dice)
        if not puzzle or len(left := candidates_of(puzzle.view)) not in _CODES_LEFT:
            return None
        telling = sum(counting.tells_apart(left, guess) for guess in self.size.codes)
        return puzzle if 0 < telling <= _LUCKIEST * len(self.size.codes) else None


def missed_win(rules: Rules, known: BreakerView, step: Step) -> Job[CodePuzzle | None]:
    """A guess that cracked the code by luck let nothing get away."""
    if cracks(step.answer) or known.cost + 2 > rules.guesses:
        return None
    left = candidates_of(known)
    if len(left) not in range(min(_CODES_LEFT), MOST_LISTED + 1) or counting.tells_apart(left, step.guess):
        return None
    for tried, row in enumerate(known.size.rows()):
        if counting.tells_apart(left, row):
            return CodePuzzle(TWO, known)
        if tried % 100 == 0:
            yield
    return None


def _everything(size: Size) -> Candidates:
    return candidates_of(BreakerView(_CLUES, (), size))


def _true_turns(size: Size, most_left: int, dice: Dice) -> list[Turn]:
    everything, code = _everything(size), dice.pick(size.codes)
    turns: dict[Turn, int] = {}
    while counting.count(everything, list(turns.values()), 0) > most_left:
        turn = _true_turn(code, size, dice)
        turns[turn] = counting.misfits(everything, turn)
    return _needed(everything, turns, 0)


def _true_turn(code: Row, size: Size, dice: Dice) -> Turn:
    while (guess := dice.pick(size.codes)) == code:
        pass
    return Turn(guess, clue(code, guess, _CLUES))


def _false_turn(code: Row, size: Size, dice: Dice) -> Turn:
    """Its clue is that of another code, so it looks as honest as any."""
    guess, true = _true_turn(code, size, dice)
    while cracks(false := clue(dice.pick(size.codes), guess, _CLUES)) or false == true:
        pass
    return Turn(guess, false)


def _needed(everything: Candidates, turns: dict[Turn, int], lies: int) -> list[Turn]:
    def count(some: list[Turn]) -> int:
        return counting.count(everything, [turns[turn] for turn in some], lies)

    needed, solutions = list(turns), count(list(turns))
    # With a lie among them, dropping one row can make another one spare.
    while spare := next((turn for turn in needed if count(_without(needed, turn)) == solutions), None):
        needed.remove(spare)
    return needed


def _without(turns: list[Turn], left_out: Turn) -> list[Turn]:
    return [turn for turn in turns if turn != left_out]


def _puzzle(kind: str, size: Size, turns: list[Turn], dice: Dice) -> CodePuzzle | None:
    view = BreakerView(_CLUES, tuple(dice.sample(turns, len(turns))), size)
    return CodePuzzle(kind, view) if 1 < len(turns) <= _MOST_ROWS else None
