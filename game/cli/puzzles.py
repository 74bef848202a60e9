"""Print a game's book of puzzles, or make new ones."""

import argparse
import json
import secrets
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.cli.steps import given_lines, step_fields
from game.core.dice import Dice
from game.core.game import Game
from game.core.jobs import finish
from game.core.reasoning.puzzle import Puzzle, make_any
from game.core.reasoning.solver import GRADES, reason
from game.core.text.phrases import Refusal
from game.games.registry import GAMES
from game.puzzles import lists
from game.puzzles.sources import InBook
from game.sharing import codes
from game.sharing.codes import SharedPuzzle

MOST_NEW = 1000


class Numbered(NamedTuple):
    id: str
    grade: int
    puzzle: Puzzle
    chapter: str | None = None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=str.lower, choices=[game.name for game in GAMES if game.puzzles()])
    parser.add_argument("--grade", type=int, choices=GRADES, help="make new ones of this grade")
    parser.add_argument("--count", type=int, metavar="N", help=f"how many, up to {MOST_NEW} (default: 1)")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed makes the same ones")
    parser.add_argument("--json", action="store_true", help="print JSON, with solutions and steps")


def run(args: argparse.Namespace) -> int:
    game = next(game for game in GAMES if game.name == args.game)
    if args.grade is None and (args.count, args.seed) != (None, None):
        raise Refusal("--count and --seed are for new puzzles, so they need --grade.")
    if (wanted := 1 if args.count is None else args.count) not in range(1, MOST_NEW + 1):
        raise Refusal("--count must be from 1 to {limit}.", limit=MOST_NEW)
    seed = secrets.randbits(32) if args.seed is None else args.seed
    puzzles = islice(_new(game, args.grade, seed), wanted) if args.grade else _book(game)
    if args.json:
        print(json.dumps({"puzzles": [_fields(game, each) for each in puzzles]}))
        return 0
    for name, grade, puzzle, chapter in puzzles:
        print(f"{name}, grade {grade}{f', {chapter}' if chapter else ''}")
        print(
            *given_lines(puzzle),
            f"To play it, paste this under Friend: {codes.write(SharedPuzzle(game, puzzle))}\n",
            sep="\n",
        )
    return 0


def _book(game: Game) -> Iterator[Numbered]:
    for chapter, numbers in lists.chapters(game):
        for number in numbers:
            grade, letters = lists.read(game, lists.BOOK)[number - 1]
            yield Numbered(InBook(game, number).id, grade, lists.puzzle_in(game, letters), chapter.title)


def _new(game: Game, grade: int, seed: int) -> Iterator[Numbered]:
    dice, seen = Dice(seed, f"puzzles {grade}"), set()
    while True:
        puzzle = finish(make_any(lists.puzzles_of(game), grade, dice)).puzzle
        if puzzle not in seen:
            seen.add(puzzle)
            yield Numbered(f"{game.name}-new-{grade}-{seed}-{len(seen)}", grade, puzzle)


def _fields(game: Game, numbered: Numbered) -> dict[str, object]:
    name, grade, puzzle, chapter = numbered
    return {
        "id": name,
        "game": game.name,
        "grade": grade,
        "chapter": chapter,
        **puzzle.to_fields(),
        "solution": puzzle.solution(),
        "steps": step_fields(puzzle, finish(reason(puzzle.logic())).steps),
        "letters": codes.write(SharedPuzzle(game, puzzle)),
    }
