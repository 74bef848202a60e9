"""The interface through which shared code reaches a game's logic. Nothing behind it may import pygame."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from game.core.dice import Dice
from game.core.digits import Digit, DigitReader
from game.core.jobs import Job
from game.core.moves import Draft, GuessValue, KnownT, Notation, Rules, Secret, Stage, Task
from game.core.reasoning.marks import Names
from game.core.text.translation import tr
from game.core.verdict import Hint, Verdict

if TYPE_CHECKING:
    from game.core.commands import Terminal
    from game.core.reasoning.puzzle import Puzzles

RulesT = TypeVar("RulesT", bound=Rules)
SecretT = TypeVar("SecretT", bound=Secret)
GuessT = TypeVar("GuessT", bound=GuessValue)

COMPUTERS = ("easy", "normal", "hard", "master")
FRIEND = "friend"
SOLVER, HIDER = 0, 1  # The seats, where one player looks for one secret.

Choices = Mapping[str, Any]  # A value for each option, by its name.
ShareGrid = list[list[int]]  # Rows of marks: 0 for nothing, 1 for something, and 2 for the best there is.


class Option(NamedTuple):
    """A choice that is kept with the settings. Its name is its key there, so no two games may share one."""

    default: object
    allowed: Sequence[object]
    is_look: bool = False  # It changes how the game is drawn, and no rule.


class Traits(NamedTuple):
    """What shared code has to know of a game's rules."""

    stage_count: int
    by_points: bool  # If points do not decide the match, no screen shows them.
    is_even: bool  # Both players look for as many secrets.
    size_key: str = ""  # One word for the size of the board, and none for the standard one.
    is_small: bool = False  # The board is too small for a win or a skill to be worth a medal.
    practice_only: bool = False  # No set-up offers these rules, so a match by them is not counted.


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
        """A size other than the standard one comes first."""

    def read(self, digits: DigitReader, sized: bool) -> Solo: ...


class BaseGame(ABC, Generic[RulesT, KnownT, SecretT, GuessT]):
    """By default the players take turns to hide, and the hider scores a point for each guess.

    `SmallGame` fills what is abstract here, for a game whose secrets are few enough to list.
    """

    name: str  # As records and storage keys write it.
    aids: tuple[str, ...] = ()
    has_trails = False  # As `puzzles` would tell, which the title may not load.
    lays_out = False  # A secret that is kept away from the screen takes time to set up, so play waits for it.
    challenges: ChallengeFormat | None = None
    daily_par: int | None = None  # With one, the Daily has a secret of this game for each day.

    @property
    def options(self) -> Mapping[str, Option]:
        """One of them is NAME_opponent, and one may be NAME_size."""
        return {opponent_option(self): Option("easy", COMPUTERS)}

    # The rules are an immutable value, and the size of the board is in them.
    @abstractmethod
    def read_rules(self, fields: Mapping[str, object]) -> RulesT: ...
    @abstractmethod
    def write_rules(self, rules: RulesT) -> dict[str, object]: ...
    @abstractmethod
    def traits(self, rules: RulesT) -> Traits: ...
    @abstractmethod
    def notation(self, rules: RulesT) -> Notation: ...
    @abstractmethod
    def set_up(self, choices: Choices) -> SetUp: ...
    @abstractmethod
    def daily(self, dice: Dice) -> Solo:
        """Players on every version compare these, so the same dice must give the same one for good."""

    def lesson(self) -> Solo:
        return self.daily(Dice(0, "lesson"))

    # The course of a match.
    @abstractmethod
    def answer(self, rules: RulesT, secret: SecretT, guess: GuessT) -> str: ...
    @abstractmethod
    def first_knowledge(self, rules: RulesT, stage: int) -> KnownT:
        """What a player knows before the first guess."""

    def check_secret(self, rules: RulesT, secret: SecretT, stage: int) -> None:
        """Raises Refusal if it may not be hidden."""

    def guess_limit(self, rules: RulesT) -> int:
        return 10

    def opening(self, rules: RulesT, first: int, stage: int) -> Stage[KnownT]:
        hider, nothing = (first + stage) % 2, self.first_knowledge(rules, stage)
        return Stage(hiders=(hider,), guesser=1 - hider, known=(nothing, nothing))

    def next_guesser(self, rules: RulesT, stage: Stage[KnownT]) -> int | None:
        """Who guesses after the latest step. None ends the stage."""
        known = stage.known[stage.guesser]
        return None if known.solved or len(known.turns) == self.guess_limit(rules) else stage.guesser

    def points(self, rules: RulesT, stage: Stage[KnownT]) -> tuple[int, int]:
        known = stage.known[stage.guesser]
        points = len(known.turns) + (1 if stage.over and not known.solved else 0)
        return (points, 0) if stage.guesser == 1 else (0, points)

    # The computer and the coach. Each is a pure function of its arguments.
    @abstractmethod
    def choose_secret(self, rules: RulesT, stage: int, computer: str, seed: int) -> Job[SecretT]: ...
    @abstractmethod
    def choose_guess(self, known: KnownT, computer: str, seed: int) -> Job[GuessT]: ...
    @abstractmethod
    def hint(self, rules: RulesT, known: KnownT) -> Job[Hint]: ...
    @abstractmethod
    def review(self, rules: RulesT, known: KnownT, guess: GuessT, answer: str) -> Job[Verdict]: ...

    # Words, in the player's language.
    @abstractmethod
    def title(self) -> str: ...
    @abstractmethod
    def pitch(self, choices: Choices) -> str:
        """One line for the title screen."""

    def size_name(self, size_key: str) -> str:
        return size_key

    def stage_name(self, rules: RulesT, stage: int) -> str:
        return tr("Game {number} of {count}", number=stage + 1, count=self.traits(rules).stage_count)

    def cost_name(self) -> str:
        return tr("Guesses")

    # What a game can do without.
    def share_grid(self, known: KnownT) -> ShareGrid:
        """The answers, to share. Without their guesses they tell nothing of the secret."""
        return [[0] * (len(known.turns) - 1) + [2 * known.solved]]

    def statistic(self, rules: RulesT, stages: Sequence[Stage[KnownT]], player: int) -> tuple[str, list[int]]:
        """What the statistics keep of a finished match: its variant, and any counts of guesses.

        A variant is one word, and then the key of its size.
        """
        return self.name, []

    def is_statistic(self, variant: str, counts: list[int]) -> bool:
        return variant == self.name and not counts

    def read_draft(self, rules: RulesT, stage: int, task: Task, text: str) -> Draft | None:
        """None if nothing of the text is of use for the task."""
        return None

    def mark_names(self, rules: RulesT) -> Names:
        """The spots that a player may mark with the pencil."""
        return {}

    def puzzles(self) -> "Puzzles | None":
        return None

    def terminal(self) -> "Terminal[RulesT] | None":
        """For the commands `solve` and `explain`."""
        return None


Game = BaseGame[Any, Any, Any, Any]  # Whichever game it is, as shared code holds it.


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
