"""Sums of the master's weights over the layouts that are still possible."""

from functools import cache

from game.core.jobs import Job
from game.games.mass.hunt import HunterView
from game.games.mass.opponents.bar_sets import SYMMETRIES, bar_sets, members, turned_hole
from game.games.mass.opponents.counting import sum_by_hole
from game.games.mass.opponents.weight_table import UNTRIMMED, Grade, table_of
from game.games.mass.size import Size

# Up to this many layouts are visited one by one. Among more, the trims even out and are left aside,
# so that a whole grade is weighed by counting bits.
FEW_LAYOUTS = 1000


def hole_weights(view: HunterView) -> Job[tuple[int, list[int]]]:
    """The weight of the layouts that are still possible, and of those among them that cover each hole."""
    size, grades, covers = view.size, table_of(view.size, view.level).grades, []
    for grade in range(len(grades)):
        yield
        covers.append(_covering(size, view.level, grade))
    hits, misses = members(view.full), members(view.empty)
    # The table holds one image of each layout, so the board is turned to meet the other seven.
    images = []
    for symmetry in range(SYMMETRIES):
        full, empty = ([turned_hole(size, hole, symmetry) for hole in holes] for holes in (hits, misses))
        images.append(
            [
                _fitting(len(grade.trims), covering, full, empty)
                for grade, covering in zip(grades, covers, strict=True)
            ]
        )
    few = sum(layouts.bit_count() for image in images for layouts in image) <= FEW_LAYOUTS
    total, weights = 0, [0] * size.holes
    for symmetry, image in enumerate(images):
        if any(image):
            yield
            weight, by_hole = (
                _weigh_each(size, grades, image) if few else _weigh_by_grade(grades, covers, image)
            )
            total += weight
            for hole in range(size.holes):
                weights[hole] += by_hole[turned_hole(size, hole, symmetry)]
    return total, weights


def _weigh_each(size: Size, grades: list[Grade], image: list[int]) -> tuple[int, list[int]]:
    total, by_bar = 0, [0] * len(size.bars)
    for grade, layouts in zip(grades, image, strict=True):
        for row in members(layouts):
            weight = grade.weight * (UNTRIMMED + grade.trims[row])
            total += weight
            for column in grade.columns:
                by_bar[column[row]] += weight
    return total, sum_by_hole(size, by_bar)


def _weigh_by_grade(grades: list[Grade], covers: list[list[int]], image: list[int]) -> tuple[int, list[int]]:
    total, by_hole = 0, [0] * len(covers[0])
    for (weight, _, _), covering, layouts in zip(grades, covers, image, strict=True):
        if layouts:
            total += weight * layouts.bit_count()
            by_hole = [
                before + weight * (layouts & cover).bit_count()
                for before, cover in zip(by_hole, covering, strict=True)
            ]
    return total, by_hole


def _fitting(count: int, covering: list[int], full: list[int], empty: list[int]) -> int:
    possible = (1 << count) - 1
    for hole in full:
        possible &= covering[hole]
        if not possible:
            return 0
    for hole in empty:
        possible ^= possible & covering[hole]
    return possible


@cache
def _covering(size: Size, level: int, grade: int) -> list[int]:
    """For each hole, the grade's layouts that cover it, one bit each."""
    columns, covering = table_of(size, level).grades[grade].columns, []
    digits = [(b"0" * (1 << bit) + b"1" * (1 << bit)) * (128 >> bit) for bit in range(8)]
    # Byte translation does the work of a loop over the layouts, for eight holes at a time.
    for first in range(0, size.holes, 8):
        octet = bytes(holes >> first & 255 for holes in bar_sets(size).holes).ljust(256)
        # Masses never share a hole, so the sum carries nothing from one byte to the next.
        covered = sum(int.from_bytes(column.translate(octet), "little") for column in columns)
        rows = covered.to_bytes(len(columns[0]), "big")
        covering += [int(rows.translate(digit), 2) for digit in digits]
    return covering[: size.holes]
