"""Print a game's book of puzzles or its trails, or make new ones."""

import argparse
import json
import secrets
from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from game.cli import output_file
from game.cli.steps import given_lines, step_fields
from game.core.calendar import is_date
from game.core.dice import Dice
from game.core.game import Game
from game.core.jobs import finish
from game.core.reasoning.puzzle import Chapter
from game.core.reasoning.solver import GRADES, grade_of, reason
from game.core.reasoning.trail import HOSTS, TRAIL
from game.core.text.phrases import Refusal, quoted
from game.games.registry import GAMES
from game.puzzles import hosts, lists, sheets
from game.puzzles.sheets import Entry
from game.puzzles.sources import InBook, OfDay, make_new
from game.sharing import codes
from game.sharing.codes import SharedPuzzle
from game.storage.collections import settings

MOST_NEW = 1000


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
    parser.add_argument("--print", metavar="FILE.html", help="write sheets for paper, with the answers last")
    parser.add_argument("--blank", action="store_true", help="with --print: blank boards for two people")


def run(args: argparse.Namespace) -> int:
    game = next(game for game in GAMES if game.name == args.game)
    if args.print is not None or args.blank:
        _print(game, args)
        return 0
    puzzles = _chosen(game, args)
    if args.json:
        print(json.dumps({"puzzles": [_fields(game, each) for each in puzzles]}))
        return 0
    for name, grade, puzzle, chapter in puzzles:
        print(f"{name}, grade {grade}{f', {chapter.title}' if chapter else ''}")
        print(
            *given_lines(puzzle),
            f"To play it, paste this under Friend: {codes.write(SharedPuzzle(game, puzzle))}\n",
            sep="\n",
        )
    return 0


def _print(game: Game, args: argparse.Namespace) -> None:
    def first_given(*names: str) -> str | None:
        values = ((name, getattr(args, name)) for name in names)
        return next((f"--{name}" for name, value in values if value is not None and value is not False), None)

    if args.print is None:
        raise Refusal("--blank is for paper, so it needs --print FILE.html.")
    if args.json:
        raise Refusal("--print and --json ask for different output. Give one.")
    if flag := first_given("date", "path", "host", "kind"):
        raise Refusal(
            "{flag} asks for trails, which cannot be printed: their clues turn up only as you play.",
            flag=flag,
        )
    if not args.blank:
        puzzles = _chosen(game, args)
        output_file.write(args.print, lambda: sheets.of_puzzles(game, list(puzzles)).document("en"))
    elif flag := first_given("grade", "count", "seed"):
        raise Refusal("--blank prints no puzzles, so it takes no {flag}.", flag=flag)
    else:
        standard = settings.defaults([game]).choices
        output_file.write(args.print, lambda: sheets.of_blank_boards([game], standard).document("en"))


def _chosen(game: Game, args: argparse.Namespace) -> Iterator[Entry]:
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
        return _trails(game) if args.path else _book(game)
    sorts = [args.grade or args.host] if args.grade or args.host else HOSTS
    return islice(_new(game, sorts, secrets.randbits(32) if args.seed is None else args.seed), wanted)


def _book(game: Game) -> Iterator[Entry]:
    for chapter, numbers in lists.chapters(game):
        for number in numbers:
            grade, letters = lists.read(game, lists.BOOK)[number - 1]
            yield Entry(InBook(game, number).id, grade, lists.puzzle_in(game, letters), chapter)


def _trails(game: Game) -> Iterator[Entry]:
    for number, (grade, letters) in enumerate(lists.read(game, lists.TRAILS), 1):
        host = lists.host_of_trail(number)
        chapter = Chapter(host, hosts.name(host), hosts.twist(host), ())
        yield Entry(InBook(game, number, lists.TRAILS).id, grade, lists.puzzle_in(game, letters), chapter)


def _of_day(game: Game, date: str) -> Iterator[Entry]:
    if not is_date(date):
        raise Refusal("{text} is no date. Write it as in 2026-12-29.", text=quoted(date))
    grade, letters = lists.of_day(game, date)
    return iter([Entry(OfDay(game, date).id, grade, lists.puzzle_in(game, letters))])


def _new(game: Game, sorts: Sequence[int | str], seed: int) -> Iterator[Entry]:
    dice, seen = Dice(seed, f"puzzles {sorts[0]}"), set()
    for sort in cycle(sorts):
        puzzle, steps = finish(make_new(game, sort, dice))
        if puzzle not in seen:
            seen.add(puzzle)
            yield Entry(f"{game.name}-new-{sort}-{seed}-{len(seen)}", grade_of(steps), puzzle)


def _fields(game: Game, entry: Entry) -> dict[str, object]:
    name, grade, puzzle, chapter = entry
    return {
        "id": name,
        "game": game.name,
        "grade": grade,
        "chapter": chapter and chapter.title,
        **puzzle.to_fields(),
        "solution": puzzle.solution(),
        "steps": step_fields(puzzle, finish(reason(puzzle.logic())).steps),
        "letters": codes.write(SharedPuzzle(game, puzzle)),
    }
