"""What a player has learnt about one secret. Opponents and coaches are handed this, and nothing else."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Protocol, Self, TypeVar

from game.core.text.phrases import Contradiction

Exchange = tuple[Any, str]  # A guess, of its game's own type, and the answer that it got.


class Knowledge(Protocol):
    """An immutable value."""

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


Known = TypeVar("Known", bound=Knowledge)


def after_all(known: Known, turns: Iterable[Exchange]) -> Known:
    for guess, answer in turns:
        known = known.after(guess, answer)
    return known


def suspects(start: Knowledge, turns: Sequence[Exchange]) -> Iterator[int]:
    """The indexes of the answers without which all the others could be true."""
    for index in range(len(turns)):
        if not after_all(start, (*turns[:index], *turns[index + 1 :])).contradiction():
            yield index
