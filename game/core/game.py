"""The one interface through which shared code reaches a game. Nothing behind it may import pygame."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from game.core.commands import Terminal
from game.core.dice import Dice
from game.core.digits import Digit, DigitReader
from game.core.jobs import Thinking
from game.core.moves import Draft, Task
from game.core.reasoning.marks import Names
from game.core.rules import Rules, Stage
from game.core.verdict import Hint, Verdict

if TYPE_CHECKING:
    from game.core.reasoning.puzzle import Puzzles

COMPUTERS = ("easy", "normal", "hard", "master")
FRIEND = "friend"
SOLVER, HIDER = 0, 1  # The seats, where one player looks for one secret.

Choices = Mapping[str, Any]  # A value for each option, by its name.
Trail = list[list[int]]  # Rows of marks: 0 for nothing, 1 for something, and 2 for the best there is.


class Option(NamedTuple):
    """A choice that is kept with the settings. Its name is its key there, so no two games may share one."""

    default: Any
    allowed: Sequence[Any]
    is_look: bool = False  # It changes how the game is drawn, and no rule.


class SetUp(NamedTuple):
    rules: Rules
    opponent: str  # One of COMPUTERS, or FRIEND.
    guesses_first: bool = True
    seat: int = 0
    own_secret: bool = False  # The person keeps it away from the screen, and gives the answers.


class Solo(NamedTuple):
    """One secret for one player to find, and the guesses so far."""

    rules: Rules
    secret: Any
    guesses: tuple[Any, ...] = ()
    helped: bool = False


class ChallengeFormat(Protocol):
    """Codes that were sent must open for good, so a format never changes."""

    number: int  # Tells the games apart in a code.

    def digits(self, solo: Solo) -> list[Digit]:
        """Any size but the standard one comes first."""

    def read(self, digits: DigitReader, sized: bool) -> Solo: ...


class Game(Protocol):
    """`rules`, `known` and a guess are always of the game's own types."""

    name: str  # As records and storage keys write it.
    options: Mapping[str, Option]  # One of them is NAME_opponent, and one may be NAME_size.
    aids: tuple[str, ...]
    lays_out: bool  # A secret that is kept away from the screen takes time to set up, so play waits for it.
    challenges: ChallengeFormat | None

    def read_rules(self, fields: dict[str, Any]) -> Rules: ...
    def read_draft(self, rules: Any, stage: int, task: Task, text: str) -> Draft | None:
        """None if nothing of the text is of use for the task."""

    def mark_names(self, rules: Any) -> Names:
        """The spots that a player may mark in a match."""

    def puzzles(self) -> "Puzzles | None": ...

    def set_up(self, choices: Choices) -> SetUp: ...
    def daily(self, dice: Dice) -> Solo:
        """Players on every version compare these, so the same dice must give the same one for good."""

    def lesson(self) -> Solo: ...

    # Each choice is a pure function of its arguments.
    def choose_secret(self, rules: Any, stage: int, computer: str, seed: int) -> Thinking[Any]: ...
    def choose_guess(self, known: Any, computer: str, seed: int) -> Thinking[Any]: ...
    def hint(self, rules: Any, known: Any) -> Thinking[Hint]: ...
    def review(self, rules: Any, known: Any, guess: Any, answer: str) -> Thinking[Verdict]: ...

    def statistic(self, rules: Any, stages: Sequence[Stage[Any]], player: int) -> tuple[str, list[int]]:
        """What the statistics keep of a finished match: its variant, and any counts of guesses.

        A variant is one word, and then the key of its size.
        """

    def is_statistic(self, variant: str, counts: list[int]) -> bool: ...

    # Words, in the player's language.
    def title(self) -> str: ...
    def size_name(self, size_key: str) -> str:
        """Not asked of a game that has one size."""

    def stage_name(self, rules: Any, stage: int) -> str: ...
    def cost_name(self) -> str: ...
    def trail(self, known: Any) -> Trail:
        """The answers, to share. Without their guesses they tell nothing of the secret."""

    def terminal(self) -> Terminal: ...


def opponent_option(game: Game) -> str:
    return f"{game.name}_opponent"


def size_option(game: Game) -> str:
    return f"{game.name}_size"


def sized_variant(word: str, size_key: str) -> str:
    return f"{word} {size_key}".rstrip()


def variant_parts(variant: str) -> tuple[str, str]:
    word, _, size_key = variant.partition(" ")
    return word, size_key


def sized_title(game: Game, size_key: str) -> str:
    return f"{game.title()} ({game.size_name(size_key)})" if size_key else game.title()
