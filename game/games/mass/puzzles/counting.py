"""The exact count of the layouts that fit some givens. It proves, and explains nothing."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from operator import or_

from game.core.reasoning.marks import NO_MARKS, Marks, each, first
from game.games.mass.puzzles.givens import NO_LIMIT, Given, tallies
from game.games.mass.size import Bar, Layout, Size, mask

# A set of bars is an integer's bits, in the order of `Size.bars`.
_Need = tuple["_Shares", int, int]  # Some holes, and the least and the most of them that are still to fill.


class _Shares:
    """The bars, by how many of some holes they fill."""

    def __init__(self, size: Size, holes: int) -> None:
        self.of_bar = [(bar & holes).bit_count() for bar in size.bar_masks.values()]
        exactly = [0] * (NO_LIMIT + 1)
        for index, share in enumerate(self.of_bar):
            exactly[share] |= 1 << index
        self.at_most: list[int] = list(accumulate(exactly, or_))


def count(size: Size, level: int, givens: Sequence[Given], enough: int | None = None) -> int:
    total = 0
    for _, last in _search(size, level, givens):
        total += last.bit_count()
        if enough and total >= enough:
            return enough
    return total


def some_layout(size: Size, level: int, givens: Sequence[Given], marks: Marks = NO_MARKS) -> Layout | None:
    for placed, last in _search(size, level, givens, marks):
        return tuple(sorted((*placed, size.bars[first(last)])))
    return None


def certain(size: Size, level: int, givens: Sequence[Given]) -> Marks:
    """The holes that are full in every layout, and those that are full in none."""
    yes = no = size.all_holes
    for placed, last in _search(size, level, givens):
        others = sum(size.bar_masks[bar] for bar in placed)
        for index in each(last):
            full = others | size.bar_masks[size.bars[index]]
            yes, no = yes & full, no & ~full
    return Marks(yes, no)


def _search(
    size: Size, level: int, givens: Sequence[Given], marks: Marks = NO_MARKS
) -> Iterator[tuple[Layout, int]]:
    """All bars but one, and the choices for the last. No layout comes twice."""
    if marks.yes & marks.no:
        return iter(())
    needs = [
        (_shares(size, holes), least, most) for given in givens for holes, least, most in tallies(size, given)
    ]
    needs += [(_shares(size, 1 << hole), 1, 1) for hole in each(marks.yes)]
    bars = mask(index for index, holes in enumerate(size.bar_masks.values()) if not holes & marks.no)
    return _placing(size, level, bars, needs, ())


def _placing(
    size: Size, left: int, bars: int, needs: list[_Need], placed: tuple[Bar, ...]
) -> Iterator[tuple[Layout, int]]:
    for shares, least, most in needs:
        bars &= shares.at_most[most]
        if left == 1 and least > 0:
            bars &= ~shares.at_most[least - 1]
    if left == 1:
        if bars:
            yield placed, bars
        return
    needs = [need for need in needs if need[1] > 0]
    # One of the bars must serve each need, so the need with the fewest is the shortest way on.
    choices = min((bars & ~shares.at_most[0] for shares, _, _ in needs), key=int.bit_count, default=bars)
    apart = _apart(size)
    for index in each(choices):
        bars &= ~(1 << index)
        rest = [(shares, least - (got := shares.of_bar[index]), most - got) for shares, least, most in needs]
        yield from _placing(size, left - 1, bars & apart[index], rest, (*placed, size.bars[index]))


@lru_cache(maxsize=512)
def _shares(size: Size, holes: int) -> _Shares:
    return _Shares(size, holes)


@cache
def _apart(size: Size) -> list[int]:
    """For each bar, the bars that do not touch it."""
    masks = list(enumerate(size.bar_masks.values()))
    return [
        sum(1 << index for index, holes in masks if not holes & reach) for reach in map(size.reach, size.bars)
    ]
