"""Long thinking is a generator that yields every few milliseconds of work and returns its result."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")
Thinking = Generator[None, None, Result]


def finish(thinking: Thinking[Result]) -> Result:
    """Thinks to the end without a pause."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            result: Result = done.value
            return result
