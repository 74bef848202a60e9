"""Long thinking is a generator that yields every few milliseconds of work and returns its result.

How often it yields depends on its arguments alone, never on what is cached.
"""

from collections.abc import Callable, Generator
from time import perf_counter
from typing import TypeVar

_Value = TypeVar("_Value")
Thinking = Generator[None, None, _Value]
# Thinks for one frame, and returns whether there is more to do. It decides when a result comes, never which.
Budget = Callable[[Thinking[None]], bool]

_SECONDS_A_FRAME = 0.003


def by_the_clock(thinking: Thinking[None]) -> bool:
    until = perf_counter() + _SECONDS_A_FRAME
    for _ in thinking:  # noqa: SIM110 - the loop is the work, which any() would hide.
        if perf_counter() > until:
            return True
    return False


def at_once(value: _Value) -> Thinking[_Value]:
    yield from ()
    return value


def finish(thinking: Thinking[_Value]) -> _Value:
    """Thinks to the end without a pause."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            value: _Value = done.value
            return value
