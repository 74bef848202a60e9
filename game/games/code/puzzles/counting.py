"""The exact counts of a puzzle of Code. They prove, and explain nothing."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, filterfalse

from game.games.code.breaker import BreakerView, candidates_of, wrong_turns
from game.games.code.candidates import Candidates, clue_number
from game.games.code.clues import MARKS, Turn
from game.games.code.size import Row


def misfits(everything: Candidates, turn: Turn) -> int:
    """A byte for each code, which is 1 if the turn's clue is not the one that the code gives."""
    number = clue_number(turn.clue, everything.kind)
    return int.from_bytes(everything.clues(turn.guess).translate(_unless(number)))


def count(everything: Candidates, all_misfits: Sequence[int], lies: int) -> int:
    return sum(all_misfits).to_bytes(len(everything)).count(lies)


def codes(view: BreakerView, lies: int = 0) -> list[Row]:
    """Those that fit all clues but so many."""
    everything = candidates_of(view._replace(turns=()))
    totals = sum(misfits(everything, turn) for turn in view.turns).to_bytes(len(everything))
    return [code for code, total in zip(everything.codes, totals, strict=True) if total == lies]


def false_row(view: BreakerView, code: Row) -> int:
    return wrong_turns(code, view)[0]


def tells_apart(left: Candidates, guess: Row) -> bool:
    return len(set(left.clues(guess))) == len(left)


def telling_guesses(view: BreakerView) -> Iterator[Row]:
    """Every legal guess whose clue differs for each code that is left. Those that may win come first."""
    left, size = candidates_of(view), view.size
    if 0 < len(left) <= len(MARKS) ** size.places:
        fitting = set(left.codes)
        others = (code for code in size.codes if code not in fitting)
        rows = chain(left.codes, others, filterfalse(size.allows, size.rows()))
        yield from (row for row in rows if tells_apart(left, row))


def telling_guess(view: BreakerView) -> Row | None:
    return next(telling_guesses(view), None)


@cache
def _unless(byte: int) -> bytes:
    return b"\1" * byte + b"\0" + b"\1" * (255 - byte)
