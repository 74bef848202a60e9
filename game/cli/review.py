"""Print the move-by-move review of a record."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator

from game.cli.records import heading, player_names, read_record, stage_heading
from game.core.appraisal import Appraisal, Rating
from game.core.jobs import finish
from game.core.moves import Notation, Step
from game.core.record import Record
from game.core.verdict import GRADES, Verdict

_LUCK = {-1: ", unlucky", 0: "", 1: ", lucky"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print the review as JSON")


def run(args: argparse.Namespace) -> int:
    record = read_record(args.file)
    appraisal = Appraisal(record.match)
    if args.json:
        notation, ratings = record.match.notation, _ratings(appraisal)
        fields = {
            "moves": [_fields(notation, *reviewed) for reviewed in _verdicts(record, appraisal)],
            "skill": [rating and rating.skill for rating in ratings],
            "luck": [rating and rating.luck for rating in ratings],
        }
        print(json.dumps(fields))
    else:
        for line in _lines(record, appraisal):
            print(line)
    return 0


def _verdicts(record: Record, appraisal: Appraisal) -> Iterator[tuple[int, Step, Verdict]]:
    """Each guess, with its number among the record's moves."""
    for number, played in enumerate(record.played(), 1):
        if played.step:
            yield number, played.step, finish(appraisal.judging(played.step))


def _ratings(appraisal: Appraisal) -> list[Rating | None]:
    return [finish(appraisal.rating(player)) for player in (0, 1)]


def _fields(notation: Notation, number: int, step: Step, verdict: Verdict) -> dict[str, object]:
    return {
        "number": number,
        "move": notation.guess_text(step.guess),
        "player": step.player,
        "answer": step.answer,
        "before": verdict.before,
        "after": verdict.after,
        "expected": round(verdict.expected, 2),
        "grade": verdict.grade,
        "better": None if verdict.better is None else notation.guess_text(verdict.better),
        "luck": verdict.luck,
        "notes": [str(note) for note in verdict.notes],
    }


def _lines(record: Record, appraisal: Appraisal) -> Iterator[str]:
    match, terminal, names = record.match, record.match.game.terminal(), player_names(record.match)
    width, stage, grades = max(map(len, names)), -1, (Counter[str](), Counter[str]())
    secrets = terminal.secrets if terminal else "secrets"
    yield heading(match)
    for number, step, verdict in _verdicts(record, appraisal):
        if step.stage != stage:
            stage = step.stage
            yield stage_heading(match, stage)
        grades[step.player][verdict.grade] += 1
        guess, luck = match.notation.guess_text(step.guess), _LUCK[verdict.luck]
        yield (
            f"{number:4}  {names[step.player]:{width}}  {guess}  {step.answer:5}  "
            f"{secrets} {verdict.before:,} -> {verdict.after:,}  {verdict.grade}{luck}"
        )
        yield from (f"        {note}" for note in verdict.notes)
    for name, rating in zip(names, _ratings(appraisal), strict=True):
        if rating:
            yield f"Skill and luck of {name}, out of 100: {rating.skill} and {rating.luck}"
    for name, counts in zip(names, grades, strict=True):
        if counts:
            yield f"{name}: " + ", ".join(f"{counts[grade]} {grade}" for grade in GRADES if counts[grade])
    if stage < 0:
        yield "No guess has been made yet."
