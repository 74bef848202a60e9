"""Print a game's book of puzzles or its trails, or make new ones."""

import argparse
import json
import secrets
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from game.cli.steps import given_lines, step_fields
from game.core.calendar import is_date
from game.core.dice import Dice
from game.core.game import Game
from game.core.jobs import finish
from game.core.reasoning.puzzle import Puzzle
from game.core.reasoning.solver import GRADES, grade_of, reason
from game.core.reasoning.trail import HOSTS, TRAIL
from game.core.text.phrases import Refusal, quoted
from game.games.registry import GAMES
from game.puzzles import lists
from game.puzzles.sources import InBook, OfDay, make_new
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
    parser.add_argument("--kind", type=str.lower, choices=[TRAIL], help="make new trails")
    parser.add_argument("--host", type=str.lower, choices=HOSTS, help="of new trails (default: each in turn)")
    parser.add_argument("--date", metavar="YYYY-MM-DD", help="print the trail of that day")
    parser.add_argument("--path", action="store_true", help="print the numbered trails")
    parser.add_argument("--count", type=int, metavar="N", help=f"how many, up to {MOST_NEW} (default: 1)")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed makes the same ones")
    parser.add_argument("--json", action="store_true", help="print JSON, with solutions and steps")


def run(args: argparse.Namespace) -> int:
    game = next(game for game in GAMES if game.name == args.game)
    puzzles = _chosen(game, args)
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


def _chosen(game: Game, args: argparse.Namespace) -> Iterator[Numbered]:
    is_listed = args.date is not None or args.path
    ways = {"--grade": args.grade, "--date": args.date is not None, "--path": args.path}
    ways["--host" if args.host else "--kind"] = args.host or args.kind and not is_listed
    if len(asked := [flag for flag, is_given in ways.items() if is_given]) > 1:
        raise Refusal("{one} and {other} ask for different puzzles. Give one.", one=asked[0], other=asked[1])
    if (is_listed or not asked) and (args.count, args.seed) != (None, None):
        raise Refusal("--count and --seed are for new puzzles, so they need --grade or --kind.")
    if (wanted := 1 if args.count is None else args.count) not in range(1, MOST_NEW + 1):
        raise Refusal("--count must be from 1 to {limit}.", limit=MOST_NEW)
    if args.date is not None:
        return _of_day(game, args.date)
    if args.path or not asked:
        return _book(game, lists.TRAILS if args.path else lists.BOOK)
    sorts = [args.grade or args.host] if args.grade or args.host else HOSTS
    return islice(_new(game, sorts, secrets.randbits(32) if args.seed is None else args.seed), wanted)


def _book(game: Game, book: str) -> Iterator[Numbered]:
    for chapter, numbers in lists.chapters(game, book):
        for number in numbers:
            grade, letters = lists.read(game, book)[number - 1]
            yield Numbered(
                InBook(game, number, book).id, grade, lists.puzzle_in(game, letters), chapter.title
            )


def _of_day(game: Game, date: str) -> Iterator[Numbered]:
    if not is_date(date):
        raise Refusal("{text} is no date. Write it as in 2026-12-29.", text=quoted(date))
    grade, letters = lists.of_day(game, date, lists.TRAIL_DAYS)
    return iter([Numbered(OfDay(game, date, lists.TRAIL_DAYS).id, grade, lists.puzzle_in(game, letters))])


def _new(game: Game, sorts: Sequence[int | str], seed: int) -> Iterator[Numbered]:
    dice, seen = Dice(seed, f"puzzles {sorts[0]}"), set()
    for sort in cycle(sorts):
        puzzle, steps = finish(make_new(game, sort, dice))
        if puzzle not in seen:
            seen.add(puzzle)
            yield Numbered(f"{game.name}-new-{sort}-{seed}-{len(seen)}", grade_of(steps), puzzle)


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
