"""What a player does, and what they learn from it."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from enum import Enum
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from game.core.text.phrases import Contradiction

# Each game has its own types for these. Shared code only keeps them, compares them and hands them back.
Rules = Hashable
Secret = Hashable
GuessValue = Hashable

Exchange = tuple[Any, str]  # A guess, and the answer that it got.


class Hide(NamedTuple):
    secret: Secret | None  # None for a secret that this device never sees.


class Guess(NamedTuple):
    guess: GuessValue
    answer: str | None = None  # Stated with it, as a guess at an unseen secret needs.


Move = Hide | Guess


class Task(Enum):
    HIDE = "hide"
    GUESS = "guess"
    ANSWER = "answer"


class Draft(Protocol):
    """A secret, a guess or an answer that is half entered."""

    @property
    def text(self) -> str:
        """As a save writes it."""


class Knowledge(Hashable, Protocol):
    """What a player has learnt about one secret. Opponents and coaches get this value, and nothing else."""

    @property
    def turns(self) -> Sequence[Exchange]: ...
    @property
    def solved(self) -> bool: ...
    @property
    def cost(self) -> int:
        """What the search has cost so far. Fewer is better."""

    def check(self, guess: Any) -> None:
        """Raises Refusal if the guess may not be made."""

    def after(self, guess: Any, answer: str) -> Self: ...
    def contradiction(self) -> Contradiction | None:
        """None as long as some legal secret gives all these answers."""


KnownT = TypeVar("KnownT", bound=Knowledge)


class Step(NamedTuple):
    """A guess that has its answer."""

    stage: int
    number: int  # Among the steps of its stage, from 0.
    player: int
    guess: Any
    answer: str


class Stage(NamedTuple, Generic[KnownT]):
    """One game or level of a match: secrets are hidden, and then guessed at. All of it is public."""

    hiders: tuple[int, ...]  # In the order in which they hide.
    guesser: int
    known: tuple[KnownT, KnownT]  # By guesser, about the other player's secret.
    hidden: int = 0  # How many of the hiders have hidden.
    steps: tuple[Step, ...] = ()
    over: bool = False


class Notation(Protocol):
    """Moves as text. Each parser takes what people really type, and raises Refusal with the cause."""

    def parse_secret(self, text: str) -> Secret: ...
    def parse_guess(self, text: str) -> GuessValue: ...
    def parse_answer(self, text: str) -> str: ...
    def split_answer(self, text: str) -> tuple[str, str]:
        """The text of a guess, and of the answer beside it or else nothing."""

    def secret_text(self, secret: Any) -> str: ...
    def guess_text(self, guess: Any) -> str: ...
    def plain_answer(self, answer: str) -> str:
        """Without what only follows from earlier answers, as `Game.answer` gives it."""


def after_all(known: KnownT, turns: Iterable[Exchange]) -> KnownT:
    for guess, answer in turns:
        known = known.after(guess, answer)
    return known


def suspects(start: Knowledge, turns: Sequence[Exchange]) -> Iterator[int]:
    """The indexes of the answers without which all the others could be true."""
    for index in range(len(turns)):
        if not after_all(start, (*turns[:index], *turns[index + 1 :])).contradiction():
            yield index
