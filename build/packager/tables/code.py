"""Solve Code, and write the master's tables."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from game.core.host import asset
from game.core.text.phrases import Refusal
from game.games.code.clues import CLUE_KINDS, clue, cracks
from game.games.code.opponents.book import PARTIAL, TABLES, UNPROVEN, table_name
from game.games.code.size import CLASSIC, PRESETS, Size
from packager.errors import BuildError
from packager.progress import announce, progress_bar
from packager.tables.code_partial import Plan, partial_plan
from packager.tables.code_puzzles import puzzle_of
from packager.tables.code_rough_solver import RoughSolver
from packager.tables.code_solver import Solver

# Koyama and Lai's total for four places and six colours, with repeats. Nothing is written unless the solver
# gets it too.
PUBLISHED_OPTIMUM = 5625
# The whole search for Digits with `counts` is too long, so each position tries only this many guesses.
_UNPROVEN_WIDTH = 100
# At Expert each tries fewer still, and the first only one. The runner-up, 11234, does a little worse.
_PARTIAL_WIDTH, _PARTIAL_OPENING = 10, "11223"
_ALL_TABLES = (*TABLES, PARTIAL)
_SIZE_NAMES = dict(zip(PRESETS, ("junior", "standard", "classic", "digits", "expert"), strict=True))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--clues", choices=CLUE_KINDS, help="solve one kind of clue only")
    parser.add_argument(
        "--size",
        choices=["all", *dict.fromkeys(_name(size) for size, _ in _ALL_TABLES)],
        default="standard",
        help="default: standard",
    )
    parser.add_argument(
        "--out", type=Path, default=Path(asset("tables")), metavar="DIR", help="instead of the game's own"
    )


def run(args: argparse.Namespace) -> int:
    try:
        args.out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal("Cannot write to {path}: {cause}.", path=args.out, cause=error.strerror) from None
    total, _ = _solve(CLASSIC, "counts")
    if total != PUBLISHED_OPTIMUM:
        raise BuildError(
            f"The solver gives {total} where {PUBLISHED_OPTIMUM} is published. Nothing was written."
        )
    print(f"4 of 6 with repeats: {total:,} guesses, as published")
    for size, kind in _ALL_TABLES:
        if args.size in ("all", _name(size)) and args.clues in (None, kind):
            _make_table(size, kind, args.out / table_name(size, kind))
    return 0


def _name(size: Size) -> str:
    return _SIZE_NAMES.get(size, size.key)


def _make_table(size: Size, kind: str, path: Path) -> None:
    total, solver = _solve(size, kind)
    nodes = list(_strategy(solver.best_guess, kind, list(size.codes), ()))
    spread = Counter(len(clues) + 1 for clues, guess, codes in nodes if guess in codes)
    plan = Plan(spread, [" ".join((*clues, guess)) for clues, guess, codes in nodes if len(codes) > 2])
    if plan.total != total:
        raise BuildError(f"The strategy for {path.name} does not take the {total} guesses that were found.")
    if (size, kind) == PARTIAL:
        announce("Finding the lines that beat the game's search")
        plan = partial_plan(size, kind, solver.best_guess)
    _write(path, plan.lines)
    print(f"{_name(size)}, {kind}: {plan.total:,} guesses, never more than {max(plan.spread)}, in {path}")


def _solve(size: Size, kind: str) -> tuple[int, Solver]:
    with progress_bar(f"{_name(size)}, {kind}", None, " positions") as bar:
        puzzle = puzzle_of(size, kind)
        if (size, kind) == PARTIAL:
            solver: Solver = RoughSolver(puzzle, bar.update, _PARTIAL_WIDTH, _PARTIAL_OPENING)
        else:
            solver = Solver(puzzle, bar.update, _UNPROVEN_WIDTH if (size, kind) == UNPROVEN else None)
        return solver.solve(), solver


def _strategy(
    choose: Callable[[list[str]], str], kind: str, codes: list[str], clues: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], str, list[str]]]:
    """Each position of a strategy: the clues so far, the guess to make, and the codes that are left."""
    guess, parts = choose(codes), defaultdict(list)
    yield clues, guess, codes
    for code in codes:
        parts[clue(code, guess, kind)].append(code)
    for answer in sorted(answer for answer in parts if not cracks(answer)):
        yield from _strategy(choose, kind, parts[answer], (*clues, answer))


def _write(path: Path, lines: list[str]) -> None:
    draft = path.with_suffix(".part")
    try:
        draft.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")
        draft.replace(path)
    except OSError as error:
        raise Refusal("Cannot write to {path}: {cause}.", path=path, cause=error.strerror) from None
