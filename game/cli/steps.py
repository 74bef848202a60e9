"""Steps of reasoning, as the commands print them."""

from collections.abc import Sequence
from typing import TypedDict

from game.core.reasoning.marks import facts
from game.core.reasoning.puzzle import Puzzle
from game.core.reasoning.solver import Deduction
from game.puzzles import hosts


class StepFields(TypedDict):
    technique: str
    text: str
    facts: list[str]
    cites: list[int]
    rests_on: list[str]


def step_fields(puzzle: Puzzle, steps: Sequence[Deduction]) -> list[StepFields]:
    explainer, names = puzzle.explainer(), puzzle.names()
    return [
        {
            "technique": step.technique,
            "text": " ".join(map(explainer.in_full, explainer.pages(step))),
            "facts": facts(step.marks, names),
            "cites": [given + 1 for given in sorted(puzzle.cited(step))],
            "rests_on": facts(step.basis, names),
        }
        for step in steps
    ]


def given_lines(puzzle: Puzzle) -> list[str]:
    fields = puzzle.to_fields()
    hidden = [f"{clue}, once {key} is proved" for key, clue in fields.get("hidden", {}).items()]
    twist = [f"A trail, with the {hosts.name(trail.host)} as its host."] if (trail := puzzle.trail) else []
    return [
        f"The size: {puzzle.measures()}.",
        *twist,
        puzzle.explainer().task(),
        *numbered(fields["given"] + hidden),
    ]


def numbered(lines: Sequence[str]) -> list[str]:
    return [f"{number:4}  {line}" for number, line in enumerate(lines, 1)]
