"""Mass, as shared code sees it. Opponents and the coach are imported when they are first needed."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from game.core.commands import Terminal
from game.core.dice import Dice
from game.core.game import (
    COMPUTERS,
    ChallengeFormat,
    Choices,
    Game,
    Option,
    SetUp,
    Solo,
    Trail,
    sized_variant,
    variant_parts,
)
from game.core.jobs import Thinking
from game.core.moves import Draft, Task
from game.core.reasoning.marks import Names
from game.core.rules import Stage
from game.core.text.translation import tr
from game.core.verdict import Hint, Verdict
from game.mass import drafts, notation
from game.mass.challenge_format import MassChallenges
from game.mass.hunt import ANSWERS, EMPTY, HunterView
from game.mass.rules import Rules, read_rules
from game.mass.size import LEVELS, SIZES, STANDARD, Hole, Layout, Size, preset_name

if TYPE_CHECKING:
    from game.core.reasoning.puzzle import Puzzles

MARKS = "marks"  # The aid that stops up the holes that must be empty.
SERIES = 0  # In settings and statistics, the "level" that stands for all four in turn.

_MARKS_A_ROW = 8  # As many shapes as the narrowest chat shows in a line.


def chosen_size(choices: Choices) -> Size:
    return SIZES[choices["mass_size"]]


class Mass:
    name = "mass"
    aids: tuple[str, ...] = (MARKS,)
    lays_out = True
    challenges: ChallengeFormat | None = MassChallenges()
    options: Mapping[str, Option] = {
        "mass_opponent": Option("easy", COMPUTERS),
        "mass_size": Option(STANDARD.key, tuple(SIZES)),
        "level": Option(2, (*LEVELS, SERIES)),
        "seat": Option(0, (0, 1)),
        "guesses_first": Option(True, (True, False)),
        "real_board": Option(False, (True, False)),
    }

    def read_rules(self, fields: dict[str, Any]) -> Rules:
        return read_rules(fields)

    def read_draft(self, rules: Rules, stage: int, task: Task, text: str) -> Draft | None:
        return drafts.read_draft(rules, stage, task, text)

    def mark_names(self, rules: Rules) -> Names:
        return notation.names(rules.size)

    def puzzles(self) -> "Puzzles":
        from game.mass.puzzles.shelf import MassPuzzles

        return MassPuzzles()

    def set_up(self, choices: Choices) -> SetUp:
        levels = LEVELS if choices["level"] == SERIES else (choices["level"],)
        return SetUp(
            Rules(levels, size=chosen_size(choices)),
            choices["mass_opponent"],
            guesses_first=choices["guesses_first"],
            seat=choices["seat"],
            own_secret=choices["real_board"],
        )

    def daily(self, dice: Dice) -> Solo:
        rules = Rules((3,), sides=1)
        return Solo(rules, rules.size.random_layout(3, dice.pick))

    def lesson(self) -> Solo:
        # Following the guide meets each kind of answer, and the rule on touching, within a few moves.
        rules = Rules((2,), sides=1)
        return Solo(rules, rules.notation.parse_secret("B3-B6 F4-F7"))

    def choose_secret(self, rules: Rules, stage: int, computer: str, seed: int) -> Thinking[Layout]:
        from game.mass.opponents.computer import choose_layout

        return choose_layout(rules.size, rules.levels[stage], computer, seed)

    def choose_guess(self, known: HunterView, computer: str, seed: int) -> Thinking[Hole]:
        from game.mass.opponents.computer import choose_hole

        return choose_hole(known, computer, seed)

    def hint(self, rules: Rules, known: HunterView) -> Thinking[Hint]:
        from game.mass.coach.hints import hint

        return hint(known)

    def review(self, rules: Rules, known: HunterView, guess: Hole, answer: str) -> Thinking[Verdict]:
        from game.mass.coach.review import review

        return review(known, guess, answer != EMPTY)

    def statistic(
        self, rules: Rules, stages: Sequence[Stage[HunterView]], player: int
    ) -> tuple[str, list[int]]:
        level = rules.levels[0] if rules.stage_count == 1 else SERIES
        return sized_variant(str(level), rules.size_key), []

    def is_statistic(self, variant: str, counts: list[int]) -> bool:
        level, size_key = variant_parts(variant)
        return level in map(str, (*LEVELS, SERIES)) and size_key in SIZES and not counts

    def title(self) -> str:
        return tr("Mass")

    def size_name(self, size_key: str) -> str:
        return preset_name(SIZES[size_key])

    def stage_name(self, rules: Rules, stage: int) -> str:
        return tr("Level {level}", level=rules.levels[stage])

    def cost_name(self) -> str:
        return tr("Misses")

    def trail(self, known: HunterView) -> Trail:
        marks = [ANSWERS.index(shot.answer) for shot in known.turns]
        return [marks[start : start + _MARKS_A_ROW] for start in range(0, len(marks), _MARKS_A_ROW)]

    def terminal(self) -> Terminal:
        from game.mass.terminal import MassTerminal

        return MassTerminal()


MASS: Game = Mass()
