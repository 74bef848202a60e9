"""Reads a puzzle's givens one by one, so that a refusal says which it is about."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.core.phrases import Refusal

_MOST_LETTERS = 200
_Given = TypeVar("_Given")


def read_each(texts: Sequence[str], read: Callable[[str], _Given], most: int) -> tuple[_Given, ...]:
    if len(texts) > most:
        raise Refusal("There are too many givens. The limit is {limit}.", limit=most)
    givens = []
    for number, text in enumerate(texts, 1):
        try:
            if len(text) > _MOST_LETTERS:
                raise Refusal("It is too long. The limit is {limit} characters.", limit=_MOST_LETTERS)
            givens.append(read(text))
        except Refusal as reason:
            raise Refusal("given {number}: {reason}", number=number, reason=reason) from None
    return tuple(givens)
