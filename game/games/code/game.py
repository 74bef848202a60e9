"""Code, as shared code sees it. Opponents and the coach are imported when they are first needed."""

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
from game.core.jobs import Job, at_once
from game.core.moves import Draft, Stage, Task
from game.core.reasoning.marks import Names
from game.core.text.translation import tr
from game.core.verdict import Hint, Verdict
from game.games.code import drafts, spots
from game.games.code.breaker import BreakerView
from game.games.code.challenge_format import CodeChallenges
from game.games.code.clues import CLUE_KINDS, FULL_DOT, NO_DOT, OPEN_DOT, Clue
from game.games.code.notation import Notation
from game.games.code.rules import GAME_COUNTS, GUESS_LIMITS, Rules, breaking, read_rules
from game.games.code.size import SIZES, STANDARD, Row, Size, in_full, preset_name

if TYPE_CHECKING:
    from game.core.commands import Terminal
    from game.core.reasoning.puzzle import Puzzles

COUNT, WARN = AIDS = ("count", "warn")
STYLES = ("numbers", "letters", "pegs")
NOT_CRACKED = 0  # In the statistics, in place of a number of guesses.


def chosen_size(choices: Choices) -> Size:
    return SIZES[choices["code_size"]]


class Code(BaseGame[Rules, BreakerView, Row, Row]):
    name = "code"
    daily_par = 5
    has_trails = True
    aids = AIDS
    challenges = CodeChallenges()
    options = {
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

    def read_rules(self, fields: Mapping[str, object]) -> Rules:
        return read_rules(fields)

    def write_rules(self, rules: Rules) -> dict[str, object]:
        return rules.to_fields()

    def traits(self, rules: Rules) -> Traits:
        return Traits(
            rules.games,
            by_points=rules.games > 1,
            is_even=not rules.games % 2,
            size_key=rules.size.key,
            is_small=rules.size.code_count < 1000,
        )

    def notation(self, rules: Rules) -> Notation:
        return rules.notation

    def answer(self, rules: Rules, secret: Row, guess: Row) -> Clue:
        return rules.answer(secret, guess)

    def first_knowledge(self, rules: Rules, stage: int) -> BreakerView:
        return BreakerView(rules.clues, (), rules.size)

    def check_secret(self, rules: Rules, secret: Row, stage: int) -> None:
        rules.check_secret(secret)

    def guess_limit(self, rules: Rules) -> int:
        return rules.guesses

    def read_draft(self, rules: Rules, stage: int, task: Task, text: str) -> Draft | None:
        return drafts.read_draft(rules.size, task, text)

    def mark_names(self, rules: Rules) -> Names:
        return spots.names(rules.size)

    def puzzles(self) -> "Puzzles":
        from game.games.code.puzzles.chapters import CodePuzzles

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
        # The guide's opening, in screens/board/guide.py, is made for this code.
        return Solo(Rules(guesses=8, games=1), "5271")

    def choose_secret(self, rules: Rules, stage: int, computer: str, seed: int) -> Job[Row]:
        from game.games.code.opponents.computer import choose_code

        return at_once(choose_code(rules.size, seed))

    def choose_guess(self, known: BreakerView, computer: str, seed: int) -> Job[Row]:
        from game.games.code.opponents.computer import choose_guess

        return choose_guess(known, computer, seed)

    def hint(self, rules: Rules, known: BreakerView) -> Job[Hint]:
        from game.games.code.coach.hints import hint

        return hint(known, last=len(known.turns) == rules.guesses - 1)

    def review(self, rules: Rules, known: BreakerView, guess: Row, answer: Clue) -> Job[Verdict]:
        from game.games.code.coach.review import review

        return review(known, guess, answer, last=len(known.turns) == rules.guesses - 1)

    def statistic(
        self, rules: Rules, stages: Sequence[Stage[BreakerView]], player: int
    ) -> tuple[str, list[int]]:
        tries = (breaking(stage) for stage in stages if stage.guesser == player)
        counts = [known.cost if known.solved else NOT_CRACKED for known in tries]
        return sized_variant(rules.clues, rules.size.key), counts

    def is_statistic(self, variant: str, counts: list[int]) -> bool:
        kind, size_key = variant_parts(variant)
        are_guesses = all(NOT_CRACKED <= count <= max(GUESS_LIMITS) for count in counts)
        return kind in CLUE_KINDS and size_key in SIZES and are_guesses

    def title(self) -> str:
        return tr("Code")

    def pitch(self, choices: Choices) -> str:
        size = chosen_size(choices)
        return tr("Crack a hidden row of four.") if size == STANDARD else in_full(size)

    def size_name(self, size_key: str) -> str:
        return preset_name(SIZES[size_key])

    def share_grid(self, known: BreakerView) -> ShareGrid:
        return [[(NO_DOT, OPEN_DOT, FULL_DOT).index(mark) for mark in turn.clue] for turn in known.turns]

    def terminal(self) -> "Terminal[Rules]":
        from game.games.code.terminal.commands import CodeTerminal

        return CodeTerminal()


GAME = Code()
