"""Cuts a strategy down to the lines that beat the game's search, which plays on where a line is missing."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from game.core.jobs import finish
from game.games.code.breaker import BreakerView
from game.games.code.candidates import Candidates
from game.games.code.clues import clue
from game.games.code.opponents.search import best_guess
from game.games.code.size import Row, Size

Field = tuple[Row, ...]


class Plan(NamedTuple):
    spread: Counter[int]  # How many codes take each number of guesses.
    lines: list[str]

    @property
    def total(self) -> int:
        return sum(guesses * codes for guesses, codes in self.spread.items())


def partial_plan(size: Size, kind: str, choose: Callable[[list[Row]], Row]) -> Plan:
    """A line stays only with all that lead to it, since the game follows a table from the first guess."""

    @cache
    def searched(view: BreakerView, codes: Field) -> Plan:
        return _after(view, codes, finish(best_guess(view, Candidates(codes, kind, size.places))), searched)

    def better(view: BreakerView, codes: Field) -> Plan:
        guess = choose(list(codes))
        spread, lines = _after(view, codes, guess, better)
        line = " ".join((*(turn.clue for turn in view.turns), guess))
        return min(searched(view, codes), Plan(spread, [line, *lines]), key=lambda plan: plan.total)

    return better(BreakerView(kind, (), size), size.codes)


def _after(view: BreakerView, codes: Field, guess: Row, go_on: Callable[[BreakerView, Field], Plan]) -> Plan:
    parts: dict[str, list[Row]] = {}
    for code in codes:
        if code != guess:
            parts.setdefault(clue(code, guess, view.clues), []).append(code)
    plans = [go_on(view.after(guess, answer), tuple(parts[answer])) for answer in sorted(parts)]
    spread = sum((plan.spread for plan in plans), Counter([len(view.turns) + 1] * (guess in codes)))
    return Plan(spread, [line for plan in plans for line in plan.lines])
