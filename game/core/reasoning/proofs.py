"""Judging a move on a trail, and what follows from one. None of it looks at a clue that is still hidden."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from game.core.jobs import Job, finish
from game.core.reasoning.marks import NO_MARKS, Marks, each, first
from game.core.reasoning.puzzle import Puzzle
from game.core.reasoning.solver import HARD, KEEN, TRIVIAL, TRYING, Deduction, Logic, next_step


class Slip(NamedTuple):
    mark: Marks  # It does not hold for
    secret: Marks  # this secret, which fits all the clues that show
    liar: int | None = None  # but this one.


def slip_in(puzzle: Puzzle, known: Marks, move: Marks) -> Slip | None:
    """By the exact count. What is `known` says which clues show, and shortens the search."""
    for spot in each(move.spots):
        mark = move.within(1 << spot)
        if found := _fitting(puzzle, known, mark.opposite()):
            return Slip(mark, *found)
    return None


def _fitting(puzzle: Puzzle, known: Marks, supposed: Marks) -> tuple[Marks, int | None] | None:
    assert puzzle.trail
    shown, first_clue = puzzle.trail.shown(known), puzzle.first_clue
    marks = known.within((1 << first_clue) - 1).plus(supposed)
    caught, cleared = known.yes >> first_clue, known.no >> first_clue
    suspects = each(shown & puzzle.doubted() & ~cleared)
    for liar in suspects if caught else (None, *suspects):
        if secret := puzzle.fitting(shown if liar is None else shown & ~(1 << liar), marks):
            return secret, liar
    return None


def ripple(logic: Logic, known: Marks) -> Iterator[Marks]:
    """What is known after each wave of trivial steps."""
    while not logic.is_solved(known):
        wave = known
        for step in logic.steps(known, TRIVIAL):
            wave = wave.plus(step.marks) if step.technique in logic.trivial else wave
        if wave == known:
            return
        yield (known := logic.closed(wave))


def filled(logic: Logic, known: Marks) -> Marks:
    return [known, *ripple(logic, known)][-1]


def at_the_start(logic: Logic) -> Marks:
    return filled(logic, logic.closed(logic.start))


def for_the_same_reason(logic: Logic, known: Marks, move: Marks) -> Marks:
    """The move, and all else that its easiest reason gives. Who sees one of these has seen them all."""
    reasons = (step.marks for step in logic.steps(known, KEEN) if step.marks.spots & move.spots)
    return move.plus(next(reasons, NO_MARKS))


def next_proof(puzzle: Puzzle, known: Marks) -> Job[Deduction | None]:
    """By the techniques, or else by the exact count. None if the clues that show prove nothing more."""
    if step := (yield from next_step(puzzle.logic(), known)):
        return step
    found = _fitting(puzzle, known, NO_MARKS)
    likely = found[0].minus(known) if found else NO_MARKS
    while likely.spots:
        mark = likely.within(1 << first(likely.yes or likely.no))
        if not (slip := slip_in(puzzle, known, mark)):
            return Deduction(TRYING, HARD, mark)
        likely = likely.shared_with(slip.secret)
        yield
    return None


def walk(puzzle: Puzzle) -> Job[list[tuple[Deduction, Marks]]]:
    """The moves of a player who takes every hint, each with what is known once the ripple has run."""
    logic, moves = puzzle.logic(), []
    known = at_the_start(logic)
    while not logic.is_solved(known) and (step := (yield from next_proof(puzzle, known))):
        moves.append((step, known := filled(logic, logic.closed(known.plus(step.marks)))))
        yield
    return moves


def ending(puzzle: Puzzle, known: Marks) -> Marks:
    """All is known of a solved trail, and so is which clue lied."""
    logic = puzzle.logic()
    known = logic.closed(known.plus(puzzle.truth()))
    return logic.closed(reduce(Marks.plus, (step.marks for step in logic.steps(known, TRIVIAL)), known))


def is_playable(puzzle: Puzzle) -> bool:
    """It has the solutions that its kind promises, and on a trail proofs alone lead there."""
    if not (is_sound := puzzle.is_sound()) or not puzzle.trail:
        return is_sound
    logic, moves = puzzle.logic(), finish(walk(puzzle))
    return logic.is_solved(moves[-1][1] if moves else at_the_start(logic))
