"""Code, as shared code sees it. Opponents and the coach are imported when they are first needed."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from game.code import drafts, spots
from game.code.breaker import BreakerView
from game.code.challenge_format import CodeChallenges
from game.code.clues import CLUE_KINDS, FULL_DOT, NO_DOT, OPEN_DOT, Clue
from game.code.rules import GAME_COUNTS, GUESS_LIMITS, Rules, breaking, read_rules
from game.code.size import SIZES, STANDARD, Row, Size, preset_name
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
from game.core.jobs import Thinking, at_once
from game.core.moves import Draft, Task
from game.core.reasoning.marks import Names
from game.core.rules import Stage
from game.core.text.translation import tr
from game.core.verdict import Hint, Verdict

if TYPE_CHECKING:
    from game.core.reasoning.puzzle import Puzzles

COUNT, WARN = AIDS = ("count", "warn")
STYLES = ("numbers", "letters", "pegs")
NOT_CRACKED = 0  # In the statistics, in place of a number of guesses.


def chosen_size(choices: Choices) -> Size:
    return SIZES[choices["code_size"]]


class Code:
    name = "code"
    aids: tuple[str, ...] = AIDS
    lays_out = False
    challenges: ChallengeFormat | None = CodeChallenges()
    options: Mapping[str, Option] = {
        "symbols": Option("numbers", STYLES, is_look=True),
        "junior_symbols": Option("pegs", STYLES, is_look=True),
        "code_size": Option(STANDARD.key, tuple(SIZES)),
        "code_opponent": Option("easy", COMPUTERS),
        "guesses": Option(10, GUESS_LIMITS),
        "games": Option(2, GAME_COUNTS),
        "clues": Option("counts", CLUE_KINDS),
        "breaks_first": Option(True, (True, False)),
        "code_in_head": Option(False, (True, False)),
    }

    def read_rules(self, fields: dict[str, Any]) -> Rules:
        return read_rules(fields)

    def read_draft(self, rules: Rules, stage: int, task: Task, text: str) -> Draft | None:
        return drafts.read_draft(rules.size, task, text)

    def mark_names(self, rules: Rules) -> Names:
        return spots.names(rules.size)

    def puzzles(self) -> "Puzzles":
        from game.code.puzzles.shelf import CodePuzzles

        return CodePuzzles()

    def set_up(self, choices: Choices) -> SetUp:
        return SetUp(
            Rules(choices["guesses"], choices["games"], choices["clues"], chosen_size(choices)),
            choices["code_opponent"],
            guesses_first=choices["breaks_first"],
            own_secret=choices["code_in_head"],
        )

    def daily(self, dice: Dice) -> Solo:
        rules = Rules(guesses=10, games=1, clues="counts")
        return Solo(rules, dice.pick(rules.size.codes))

    def lesson(self) -> Solo:
        # The guide's opening, in screens/lesson.py, is made for this code.
        return Solo(Rules(guesses=8, games=1), "5271")

    def choose_secret(self, rules: Rules, stage: int, computer: str, seed: int) -> Thinking[Row]:
        from game.code.opponents.computer import choose_code

        return at_once(choose_code(rules.size, seed))

    def choose_guess(self, known: BreakerView, computer: str, seed: int) -> Thinking[Row]:
        from game.code.opponents.computer import choose_guess

        return choose_guess(known, computer, seed)

    def hint(self, rules: Rules, known: BreakerView) -> Thinking[Hint]:
        from game.code.coach.hints import hint

        return hint(known, last=len(known.turns) == rules.guesses - 1)

    def review(self, rules: Rules, known: BreakerView, guess: Row, answer: Clue) -> Thinking[Verdict]:
        from game.code.coach.review import review

        return review(known, guess, answer, last=len(known.turns) == rules.guesses - 1)

    def statistic(
        self, rules: Rules, stages: Sequence[Stage[BreakerView]], player: int
    ) -> tuple[str, list[int]]:
        tries = (breaking(stage) for stage in stages if stage.guesser == player)
        counts = [known.cost if known.solved else NOT_CRACKED for known in tries]
        return sized_variant(rules.clues, rules.size_key), counts

    def is_statistic(self, variant: str, counts: list[int]) -> bool:
        kind, size_key = variant_parts(variant)
        are_guesses = all(NOT_CRACKED <= count <= max(GUESS_LIMITS) for count in counts)
        return kind in CLUE_KINDS and size_key in SIZES and are_guesses

    def title(self) -> str:
        return tr("Code")

    def size_name(self, size_key: str) -> str:
        return preset_name(SIZES[size_key])

    def stage_name(self, rules: Rules, stage: int) -> str:
        return tr("Game {number} of {count}", number=stage + 1, count=rules.games)

    def cost_name(self) -> str:
        return tr("Guesses")

    def trail(self, known: BreakerView) -> Trail:
        return [[(NO_DOT, OPEN_DOT, FULL_DOT).index(mark) for mark in turn.clue] for turn in known.turns]

    def terminal(self) -> Terminal:
        from game.code.terminal.commands import CodeTerminal

        return CodeTerminal()


CODE: Game = Code()
