"""The exact counts of a puzzle of Code. They prove, and explain nothing."""

from collections.abc import Container, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, filterfalse

from game.core.reasoning.marks import Marks, each
from game.games.code import spots
from game.games.code.breaker import BreakerView, candidates_of, wrong_turns
from game.games.code.candidates import Candidates, clue_number
from game.games.code.clues import BLURRED_DOT, FULL_DOT, MARKS, OPEN_DOT, Turn
from game.games.code.size import Row, Size


def misfits(everything: Candidates, turn: Turn) -> int:
    """A byte for each code, which is 1 if the turn's clue is not the one that the code gives."""
    return int.from_bytes(everything.clues(turn.guess).translate(_unless(turn.clue, everything.kind)))


def count(everything: Candidates, all_misfits: Sequence[int], lies: int) -> int:
    return sum(all_misfits).to_bytes(len(everything)).count(lies)


def codes(view: BreakerView, lies: Container[int] = (0,)) -> list[Row]:
    """Those that fit all clues but one of so many."""
    everything = candidates_of(view._replace(turns=()))
    totals = sum(misfits(everything, turn) for turn in view.turns).to_bytes(len(everything))
    return [code for code, total in zip(everything.codes, totals, strict=True) if total in lies]


def some_code(view: BreakerView, marks: Marks) -> Row | None:
    everything, failing = candidates_of(view._replace(turns=())), 0
    for turn in view.turns:
        failing |= misfits(everything, turn)
    for spot in each(marks.spots):
        failing |= _against(view.size, spot, bool(marks.at(spot)))
    at = failing.to_bytes(len(everything)).find(0)
    return everything.codes[at] if at >= 0 else None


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
def _unless(given: str, kind: str) -> bytes:
    """By the number of a clue, whether it is not this one. A blurred dot may be of either kind."""
    fulls = range(given.count(BLURRED_DOT) + 1)
    clues = (given.replace(BLURRED_DOT, FULL_DOT, full).replace(BLURRED_DOT, OPEN_DOT) for full in fulls)
    numbers = {clue_number(each, kind) for each in clues}
    return bytes(byte not in numbers for byte in range(256))


@lru_cache(maxsize=128)
def _against(size: Size, spot: int, value: bool) -> int:
    """A byte for each code, which is 1 if that mark is not true of it."""
    homes = candidates_of(BreakerView("counts", (), size)).homes_of(spots.symbol_of(spot))
    places = 1 << place - 1 if (place := spots.place_number(spot)) else -1
    return int.from_bytes(homes.translate(bytes(bool(byte & places) != value for byte in range(256))))
