"""A job is long work as a generator that yields every few milliseconds of work and returns its result.

How often it yields depends on its arguments alone, never on what is cached.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from time import perf_counter
from typing import TypeVar

_Value = TypeVar("_Value")
_Item = TypeVar("_Item")
Job = Generator[None, None, _Value]
# Thinks for one frame, and returns whether there is more to do. It decides when a result comes, never which.
Budget = Callable[[Job[None]], bool]

_SECONDS_A_FRAME = 0.003


class Meter:
    """How far a long job has come."""

    share = 0.0

    def through(self, items: Sequence[_Item], part: float = 0.9) -> Iterator[_Item]:
        """The list takes up that part of what is left, so the share never goes back."""
        start = self.share
        for done, item in enumerate(items, 1):
            yield item
            self.share = start + (1 - start) * part * done / len(items)


def by_the_clock(job: Job[None]) -> bool:
    until = perf_counter() + _SECONDS_A_FRAME
    for _ in job:  # noqa: SIM110 - the loop is the work, which any() would hide.
        if perf_counter() > until:
            return True
    return False


def at_once(value: _Value) -> Job[_Value]:
    yield from ()
    return value


def in_steps(work: Callable[[_Item], _Value], items: Sequence[_Item], each_step: int) -> Job[list[_Value]]:
    done: list[_Value] = []
    for start in range(0, len(items), each_step):
        done += map(work, items[start : start + each_step])
        yield
    return done


def finish(job: Job[_Value]) -> _Value:
    """Thinks to the end without a pause."""
    while True:
        try:
            next(job)
        except StopIteration as done:
            value: _Value = done.value
            return value
