"""Print the move-by-move review of a record."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from game.code import rules as code
from game.code.coach import review as code_review
from game.core.thinking import finish
from game.core.verdict import GRADES, Verdict
from game.mass import rules as mass
from game.mass.coach import review as mass_review
from game.match import HIDDEN, Match, Step
from packager.records import printable, read_record, stage_heading

_LUCK = {-1: ", unlucky", 0: "", 1: ", lucky"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print the review as JSON")


def run(args: argparse.Namespace) -> int:
    match = read_record(args.file)
    if args.json:
        print(json.dumps({"moves": [_fields(*reviewed) for reviewed in _verdicts(match)]}))
    else:
        for line in _lines(match):
            print(line)
    return 0


def _verdicts(match: Match) -> Iterator[tuple[int, Step, Verdict]]:
    """Each guess, with its number among the record's moves."""
    for index, step in enumerate(match.steps):
        if step.answer == HIDDEN:
            continue
        view = match.knowledge_before(index)
        if isinstance(view, code.BreakerView):
            last = isinstance(match.rules, code.Rules) and len(view.turns) + 1 == match.rules.guesses
            thinking = code_review.review(view, step.guess, step.answer, last=last)
        else:
            thinking = mass_review.review(view, mass.parse_hole(step.guess), step.answer != mass.EMPTY)
        yield index + 1, step, finish(thinking)


def _fields(number: int, step: Step, verdict: Verdict) -> dict[str, Any]:
    return {
        "number": number,
        "move": verdict.move,
        "player": step.player,
        "answer": step.answer,
        "before": verdict.before,
        "after": verdict.after,
        "expected": round(verdict.expected, 2),
        "grade": verdict.grade,
        "better": verdict.better,
        "luck": verdict.luck,
        "notes": [str(note) for note in verdict.notes],
    }


def _lines(match: Match) -> Iterator[str]:
    names = [printable(player.name) for player in match.players]
    width, stage, grades = max(map(len, names)), -1, (Counter[str](), Counter[str]())
    secrets = "codes" if match.game == "code" else "layouts"
    yield f"{match.game.title()}: {names[0]} against {names[1]}"
    for number, step, verdict in _verdicts(match):
        if step.stage != stage:
            stage = step.stage
            yield stage_heading(match, stage)
        grades[step.player][verdict.grade] += 1
        yield (
            f"{number:4}  {names[step.player]:{width}}  {verdict.move}  {step.answer:5}  "
            f"{secrets} {verdict.before:,} -> {verdict.after:,}  {verdict.grade}{_LUCK[verdict.luck]}"
        )
        yield from (f"        {note}" for note in verdict.notes)
    for name, counts in zip(names, grades, strict=True):
        if counts:
            yield f"{name}: " + ", ".join(f"{counts[grade]} {grade}" for grade in GRADES if counts[grade])
    if stage < 0:
        yield "No guess has been made yet."
