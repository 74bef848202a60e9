"""Check a record and print its course and result."""

import argparse
import json

from game.match import HIDDEN, Match
from packager.records import printable, read_record, stage_heading


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print the answers and the result as JSON")


def run(args: argparse.Namespace) -> int:
    match = read_record(args.file)
    if args.json:
        answers = [step.answer for step in match.steps]
        print(
            json.dumps(
                {"answers": answers, "scores": match.scores, "over": match.over, "winner": match.winner}
            )
        )
    else:
        print("\n".join(_course(match)))
    return 0


def _course(match: Match) -> list[str]:
    names = [printable(player.name) for player in match.players]
    width, stage = max(map(len, names)), -1
    lines = [f"{match.game.title()}: {names[0]} against {names[1]}"]
    for number, step in enumerate(match.steps, 1):
        if step.stage != stage:
            stage = step.stage
            lines.append(stage_heading(match, stage))
        told = step.move if step.answer == HIDDEN else f"{step.guess}  {step.answer}"
        lines.append(f"{number:4}  {names[step.player]:{width}}  {told}")
    lines.append(f"Points: {names[0]} {match.scores[0]}, {names[1]} {match.scores[1]}")
    if not match.over:
        lines.append(f"Unfinished: {names[match.turn]} is to {'hide' if match.hiding else 'guess'}.")
    else:
        lines.append("A draw." if match.winner is None else f"{names[match.winner]} wins.")
    return lines
