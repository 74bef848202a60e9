"""Sums of the master's weights over the layouts that are still possible."""

from game.core.thinking import Thinking
from game.mass.opponents.bar_sets import SYMMETRIES, bar_sets, members, turned_hole
from game.mass.opponents.counting import sum_by_hole
from game.mass.opponents.weight_table import UNTRIMMED, Grade, table_of
from game.mass.rules import HOLES, HunterView, all_bars

# Up to this many layouts are visited one by one. Among more, the trims even out and are left aside,
# so that a whole grade is weighed by counting bits.
FEW_LAYOUTS = 1000

# By level, grade and hole: the grade's layouts that cover the hole, one bit each.
_covers: dict[int, list[list[int]]] = {}


def hole_weights(view: HunterView) -> Thinking[tuple[int, list[int]]]:
    """The weight of the layouts that are still possible, and of those among them that cover each hole."""
    grades = (yield from table_of(view.level)).grades
    covers = yield from _covers_of(view.level, grades)
    hits, misses = members(view.full), members(view.empty)
    # The table holds one image of each layout, so the board is turned to meet the other seven.
    images = []
    for symmetry in range(SYMMETRIES):
        full, empty = ([turned_hole(hole, symmetry) for hole in holes] for holes in (hits, misses))
        images.append(
            [
                _fitting(len(grade.trims), covering, full, empty)
                for grade, covering in zip(grades, covers, strict=True)
            ]
        )
    few = sum(layouts.bit_count() for image in images for layouts in image) <= FEW_LAYOUTS
    total, weights = 0, [0] * HOLES
    for symmetry, image in enumerate(images):
        if any(image):
            yield
            weight, by_hole = _weigh_each(grades, image) if few else _weigh_by_grade(grades, covers, image)
            total += weight
            for hole in range(HOLES):
                weights[hole] += by_hole[turned_hole(hole, symmetry)]
    return total, weights


def _weigh_each(grades: list[Grade], image: list[int]) -> tuple[int, list[int]]:
    total, by_bar = 0, [0] * len(all_bars())
    for grade, layouts in zip(grades, image, strict=True):
        for row in members(layouts):
            weight = grade.weight * (UNTRIMMED + grade.trims[row])
            total += weight
            for column in grade.columns:
                by_bar[column[row]] += weight
    return total, sum_by_hole(by_bar)


def _weigh_by_grade(grades: list[Grade], covers: list[list[int]], image: list[int]) -> tuple[int, list[int]]:
    total, by_hole = 0, [0] * HOLES
    for (weight, _, _), covering, layouts in zip(grades, covers, image, strict=True):
        if layouts:
            total += weight * layouts.bit_count()
            by_hole = [
                before + weight * (layouts & cover).bit_count()
                for before, cover in zip(by_hole, covering, strict=True)
            ]
    return total, by_hole


def _fitting(size: int, covering: list[int], full: list[int], empty: list[int]) -> int:
    possible = (1 << size) - 1
    for hole in full:
        possible &= covering[hole]
        if not possible:
            return 0
    for hole in empty:
        possible ^= possible & covering[hole]
    return possible


def _covers_of(level: int, grades: list[Grade]) -> Thinking[list[list[int]]]:
    if level not in _covers:
        # Byte translation does the work of a loop over the layouts, for eight holes at a time.
        octets = [
            bytes(holes >> first & 255 for holes in bar_sets().holes).ljust(256)
            for first in range(0, HOLES, 8)
        ]
        digits = [(b"0" * (1 << bit) + b"1" * (1 << bit)) * (128 >> bit) for bit in range(8)]
        covers = []
        for _, _, columns in grades:
            yield
            covering = []
            for octet in octets:
                # Masses never share a hole, so the sum carries nothing from one byte to the next.
                covered = sum(int.from_bytes(column.translate(octet), "little") for column in columns)
                rows = covered.to_bytes(len(columns[0]), "big")
                covering += [int(rows.translate(digit), 2) for digit in digits]
            covers.append(covering[:HOLES])
        _covers[level] = covers
    return _covers[level]
