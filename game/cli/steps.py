"""Steps of reasoning, as the commands print them."""

from collections.abc import Sequence
from typing import Any

from game.core.reasoning.marks import facts
from game.core.reasoning.puzzle import Puzzle
from game.core.reasoning.solver import Deduction


def step_fields(puzzle: Puzzle, steps: Sequence[Deduction]) -> list[dict[str, Any]]:
    teller, names = puzzle.teller(), puzzle.names()
    return [
        {
            "technique": step.technique,
            "text": " ".join(map(teller.in_full, teller.pages(step))),
            "facts": facts(step.marks, names),
            "cites": [given + 1 for given in sorted(puzzle.cited(step))],
            "rests_on": facts(step.basis, names),
        }
        for step in steps
    ]


def given_lines(puzzle: Puzzle) -> list[str]:
    return [f"The size: {puzzle.measures()}.", puzzle.teller().task(), *numbered(puzzle.to_fields()["given"])]


def numbered(lines: Sequence[str]) -> list[str]:
    return [f"{number:4}  {line}" for number, line in enumerate(lines, 1)]
