"""Count a puzzle's solutions, and reason to the only one."""

import argparse
import json

from game.cli import puzzle_files
from game.cli.records import printable, read_file
from game.cli.steps import given_lines, numbered, step_fields
from game.core.commands import Reading
from game.core.jobs import finish
from game.core.reasoning.proofs import is_playable
from game.core.reasoning.solver import grade_of, reason
from game.games.registry import GAMES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a puzzle or a lock riddle, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print the solutions and the steps as JSON")


def run(args: argparse.Namespace) -> int:
    puzzle, readings = puzzle_files.read(read_file(args.file), GAMES)
    count, is_sound = puzzle.solutions(), puzzle.is_sound()
    solution = puzzle.solution() if is_sound else None
    # From givens that contradict each other, anything follows.
    steps, _, solved = finish(reason(puzzle.logic())) if count else ((), None, False)
    if not count:
        verdict = "There is no solution: nothing does all that the puzzle asks."
    elif not is_sound:
        verdict = f"There are {count:,} solutions, so reasoning cannot choose one."
    elif not solved and not is_playable(puzzle):
        verdict = f"Only {solution} fits all the clues, but proofs do not turn up those that are needed."
    elif not solved:
        verdict = f"Our techniques run out here. Counting finds that {solution} solves it."
    elif count > 1:
        verdict = f"{solution} is one of {count:,} solutions, which are all as good. Grade {grade_of(steps)}."
    else:
        verdict = f"The only solution is {solution}. Grade {grade_of(steps)}."
    told = step_fields(puzzle, steps)
    if args.json:
        fields = {"solutions": count, "solution": solution, "steps": told}
        read = {name: value for name, value in puzzle.to_fields().items() if name in ("given", "hidden")}
        read["lines"] = [each._asdict() for each in readings]
        print(json.dumps({**fields, "reasoned": solved and is_sound, "verdict": verdict, **read}))
    else:
        reasoning = ["Reasoning:", *numbered([step["text"] for step in told])] if told else []
        print("\n".join([*map(_reading_line, readings), *given_lines(puzzle), *reasoning, verdict]))
    return 0


def _reading_line(reading: Reading) -> str:
    line, given, meaning = reading
    return printable(f"Line {line} is read as {given} ({meaning})" if given else f"Line {line} is {meaning}")
