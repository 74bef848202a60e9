"""Mass, as shared code sees it. Opponents and the coach are imported when they are first needed."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from game.core.dice import Dice
from game.core.game import (
    COMPUTERS,
    BaseGame,
    Choices,
    Option,
    SetUp,
    ShareGrid,
    Solo,
    Traits,
    sized_variant,
    variant_parts,
)
from game.core.jobs import Job
from game.core.moves import Draft, Stage, Task
from game.core.reasoning.marks import Names
from game.core.text.translation import tr
from game.core.verdict import Hint, Verdict
from game.games.mass import drafts, notation
from game.games.mass.challenge_format import MassChallenges
from game.games.mass.hunt import ANSWERS, EMPTY, HunterView, answer_at
from game.games.mass.notation import Notation
from game.games.mass.rules import Rules, hunters, read_rules
from game.games.mass.size import LEVELS, SIZES, STANDARD, Hole, Layout, Size, in_full, preset_name

if TYPE_CHECKING:
    from game.core.commands import Terminal
    from game.core.reasoning.puzzle import Puzzles

MARKS = "marks"  # The aid that stops up the holes that must be empty.
SERIES = 0  # In settings and statistics, the "level" that stands for all four in turn.

_MARKS_A_ROW = 8  # As many shapes as the narrowest chat shows in a line.


def chosen_size(choices: Choices) -> Size:
    return SIZES[choices["mass_size"]]


def masses(level: int) -> str:
    """What players call a level."""
    return tr("1 mass") if level == 1 else tr("{count} masses", count=level)


class Mass(BaseGame[Rules, HunterView, Layout, Hole]):
    name = "mass"
    has_trails = True
    aids = (MARKS,)
    lays_out = True
    challenges = MassChallenges()
    options = {
        "mass_opponent": Option("easy", COMPUTERS),
        "mass_size": Option(STANDARD.key, tuple(SIZES)),
        "level": Option(2, (*LEVELS, SERIES)),
        "seat": Option(0, (0, 1)),
        "guesses_first": Option(True, (True, False)),
        "real_board": Option(False, (True, False)),
    }

    def read_rules(self, fields: Mapping[str, object]) -> Rules:
        return read_rules(fields)

    def write_rules(self, rules: Rules) -> dict[str, object]:
        return rules.to_fields()

    def traits(self, rules: Rules) -> Traits:
        return Traits(
            len(rules.levels),
            by_points=rules.sides == 2,
            is_even=rules.sides == 2,
            size_key=rules.size.key,
            is_small=rules.size.side < STANDARD.side,
            practice_only=rules.sides == 1,
        )

    def notation(self, rules: Rules) -> Notation:
        return rules.notation

    def answer(self, rules: Rules, secret: Layout, guess: Hole) -> str:
        return answer_at(secret, guess)

    def first_knowledge(self, rules: Rules, stage: int) -> HunterView:
        return HunterView(rules.levels[stage], (), rules.size)

    def check_secret(self, rules: Rules, secret: Layout, stage: int) -> None:
        rules.check_secret(secret, stage)

    def opening(self, rules: Rules, first: int, stage: int) -> Stage[HunterView]:
        nothing = self.first_knowledge(rules, stage)
        if rules.sides == 1:
            return Stage(hiders=(1 - first,), guesser=first, known=(nothing, nothing))
        return Stage(hiders=(0, 1), guesser=(first + stage) % 2, known=(nothing, nothing))

    def next_guesser(self, rules: Rules, stage: Stage[HunterView]) -> int | None:
        hunter = stage.guesser
        if stage.steps[-1].answer != EMPTY:
            return None if stage.known[hunter].solved else hunter
        for player in (1 - hunter, hunter):
            if player in hunters(stage) and stage.known[player].pins_left:
                return player
        return None

    def points(self, rules: Rules, stage: Stage[HunterView]) -> tuple[int, int]:
        return stage.known[0].points, stage.known[1].points

    def read_draft(self, rules: Rules, stage: int, task: Task, text: str) -> Draft | None:
        return drafts.read_draft(rules, stage, task, text)

    def mark_names(self, rules: Rules) -> Names:
        return notation.names(rules.size)

    def puzzles(self) -> "Puzzles":
        from game.games.mass.puzzles.chapters import MassPuzzles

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

    def choose_secret(self, rules: Rules, stage: int, computer: str, seed: int) -> Job[Layout]:
        from game.games.mass.opponents.computer import choose_layout

        return choose_layout(rules.size, rules.levels[stage], computer, seed)

    def choose_guess(self, known: HunterView, computer: str, seed: int) -> Job[Hole]:
        from game.games.mass.opponents.computer import choose_hole

        return choose_hole(known, computer, seed)

    def hint(self, rules: Rules, known: HunterView) -> Job[Hint]:
        from game.games.mass.coach.hints import hint

        return hint(known)

    def review(self, rules: Rules, known: HunterView, guess: Hole, answer: str) -> Job[Verdict]:
        from game.games.mass.coach.review import review

        return review(known, guess, answer != EMPTY)

    def statistic(
        self, rules: Rules, stages: Sequence[Stage[HunterView]], player: int
    ) -> tuple[str, list[int]]:
        level = rules.levels[0] if len(rules.levels) == 1 else SERIES
        return sized_variant(str(level), rules.size.key), []

    def is_statistic(self, variant: str, counts: list[int]) -> bool:
        level, size_key = variant_parts(variant)
        return level in map(str, (*LEVELS, SERIES)) and size_key in SIZES and not counts

    def title(self) -> str:
        return tr("Mass")

    def pitch(self, choices: Choices) -> str:
        size = chosen_size(choices)
        return tr("Find the hidden masses first.") if size == STANDARD else in_full(size)

    def size_name(self, size_key: str) -> str:
        return preset_name(SIZES[size_key])

    def stage_name(self, rules: Rules, stage: int) -> str:
        return masses(rules.levels[stage])

    def cost_name(self) -> str:
        return tr("Misses")

    def share_grid(self, known: HunterView) -> ShareGrid:
        marks = [ANSWERS.index(shot.answer) for shot in known.turns]
        return [marks[start : start + _MARKS_A_ROW] for start in range(0, len(marks), _MARKS_A_ROW)]

    def terminal(self) -> "Terminal[Rules]":
        from game.games.mass.terminal import MassTerminal

        return MassTerminal()


GAME = Mass()
