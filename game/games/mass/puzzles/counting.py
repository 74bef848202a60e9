"""The exact count of the layouts that fit some givens. It proves, and explains nothing."""

from collections.abc import Iterator, Sequence
from functools import cache

from game.core.reasoning.marks import Marks, each, first
from game.games.mass.puzzles.givens import Given, Pin, line_mask
from game.games.mass.size import Bar, Layout, Size

# A set of bars is an integer's bits, in the order of `Size.bars`.
_Need = tuple["_Shares", int]  # Some holes, and how many more of them must be full.


class _Shares:
    """The bars, by how many of some holes they fill."""

    def __init__(self, size: Size, holes: int) -> None:
        self.of_bar = [(bar & holes).bit_count() for bar in size.bar_masks.values()]
        self.exactly = [0] * (size.side + 1)
        for index, share in enumerate(self.of_bar):
            self.exactly[share] |= 1 << index
        self.at_most = [sum(self.exactly[: most + 1]) for most in range(size.side + 1)]


def count(size: Size, level: int, givens: Sequence[Given], enough: int | None = None) -> int:
    total = 0
    for _, last in _search(size, level, givens):
        total += last.bit_count()
        if enough and total >= enough:
            return enough
    return total


def some_layout(size: Size, level: int, givens: Sequence[Given]) -> Layout | None:
    for placed, last in _search(size, level, givens):
        return tuple(sorted((*placed, size.bars[first(last)])))
    return None


def certain(size: Size, level: int, givens: Sequence[Given]) -> Marks:
    """The holes that are full in every layout, and those that are full in none."""
    yes = no = (1 << size.holes) - 1
    for placed, last in _search(size, level, givens):
        others = sum(size.bar_masks[bar] for bar in placed)
        for index in each(last):
            full = others | size.bar_masks[size.bars[index]]
            yes, no = yes & full, no & ~full
    return Marks(yes, no)


def _search(size: Size, level: int, givens: Sequence[Given]) -> Iterator[tuple[Layout, int]]:
    """All bars but one, and the choices for the last. No layout comes twice."""
    needs = [
        (
            _shares(size, 1 << given.hole if isinstance(given, Pin) else line_mask(size, *given[:2])),
            given.full,
        )
        for given in givens
    ]
    return _placing(size, level, (1 << len(size.bars)) - 1, needs, ())


def _placing(
    size: Size, left: int, bars: int, needs: list[_Need], placed: tuple[Bar, ...]
) -> Iterator[tuple[Layout, int]]:
    for shares, need in needs:
        bars &= shares.exactly[need] if left == 1 else shares.at_most[need]
    if left == 1:
        if bars:
            yield placed, bars
        return
    needs = [need for need in needs if need[1]]
    # One of the bars must serve each need, so the need with the fewest is the shortest way on.
    choices = min((bars & ~shares.exactly[0] for shares, _ in needs), key=int.bit_count, default=bars)
    apart = _apart(size)
    for index in each(choices):
        bars &= ~(1 << index)
        rest = [(shares, need - shares.of_bar[index]) for shares, need in needs]
        yield from _placing(size, left - 1, bars & apart[index], rest, (*placed, size.bars[index]))


@cache
def _shares(size: Size, holes: int) -> _Shares:
    return _Shares(size, holes)


@cache
def _apart(size: Size) -> list[int]:
    """For each bar, the bars that do not touch it."""
    masks = list(enumerate(size.bar_masks.values()))
    return [
        sum(1 << index for index, holes in masks if not holes & reach) for reach in map(size.reach, size.bars)
    ]
