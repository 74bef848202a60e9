"""Solve Code exactly, and write the master's tables."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from game.code.clues import CLUE_KINDS, clue, cracks
from game.code.opponents.book import table_name
from game.code.size import STANDARD
from game.core.phrases import Refusal
from game.core.resources import asset
from packager.errors import BuildError
from packager.progress import progress_bar
from packager.tables.code_puzzles import Puzzle, our_puzzle, puzzle_with_repeats
from packager.tables.code_solver import Solver

# Koyama and Lai's total for four places and six colours, with repeats.
PUBLISHED_OPTIMUM = 5625


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--clues", choices=CLUE_KINDS, help="solve one kind of clue only")
    parser.add_argument(
        "--out", type=Path, default=Path(asset("tables")), metavar="DIR", help="instead of the game's own"
    )


def run(args: argparse.Namespace) -> int:
    try:
        args.out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal("Cannot write to {path}: {cause}.", path=args.out, cause=error.strerror) from None
    total, _ = _solve("check", puzzle_with_repeats(6))
    if total != PUBLISHED_OPTIMUM:
        raise BuildError(
            f"The solver gives {total} where {PUBLISHED_OPTIMUM} is published. Nothing was written."
        )
    print(f"4 of 6 with repeats: {total:,} guesses, as published")
    for kind in [args.clues] if args.clues else CLUE_KINDS:
        total, solver = _solve(kind, our_puzzle(kind))
        nodes = list(_strategy(solver.best_guess, kind, list(STANDARD.codes), ()))
        spread = Counter(len(clues) + 1 for clues, guess, codes in nodes if guess in codes)
        if sum(guesses * codes for guesses, codes in spread.items()) != total:
            raise BuildError(f"The strategy for {kind} does not take the {total} guesses that were found.")
        path = args.out / table_name(kind)
        _write(path, [" ".join((*clues, guess)) for clues, guess, codes in nodes if len(codes) > 2])
        print(f"{kind}: {total:,} guesses, never more than {max(spread)}, in {path}")
    return 0


def _solve(label: str, puzzle: Puzzle) -> tuple[int, Solver]:
    with progress_bar(label, None, " positions") as bar:
        solver = Solver(puzzle, bar.update)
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
