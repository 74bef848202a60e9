"""Check a record and print its course and result."""

import argparse
import json

from game.cli.records import heading, player_names, read_record, stage_heading
from game.core.record import Record
from game.storage.record_format import move_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print the answers and the result as JSON")


def run(args: argparse.Namespace) -> int:
    record = read_record(args.file)
    match = record.match
    if args.json:
        answers = [played.step.answer if played.step else "hidden" for played in record.played()]
        print(
            json.dumps(
                {"answers": answers, "scores": match.scores, "over": match.over, "winner": match.winner}
            )
        )
    else:
        print("\n".join(_course(record)))
    return 0


def _course(record: Record) -> list[str]:
    match, notation, names = record.match, record.match.notation, player_names(record.match)
    lines, width, shown_stage = [heading(match)], max(map(len, names)), -1
    for number, (stage, player, move, step) in enumerate(record.played(), 1):
        if stage != shown_stage:
            shown_stage = stage
            lines.append(stage_heading(match, stage))
        text = f"{notation.guess_text(step.guess)}  {step.answer}" if step else move_text(notation, move)
        lines.append(f"{number:4}  {names[player]:{width}}  {text}")
    lines.append(f"Points: {names[0]} {match.scores[0]}, {names[1]} {match.scores[1]}")
    if not match.over:
        lines.append(f"Unfinished: {names[match.turn]} is to {'hide' if match.hiding else 'guess'}.")
    else:
        lines.append("A draw." if match.winner is None else f"{names[match.winner]} wins.")
    return lines
