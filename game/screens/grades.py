"""How the review shows its grades."""

from collections.abc import Sequence

from game.core.verdict import BEST, FAIR, GOOD, GRADES, POOR, WASTED, Verdict
from game.core.words import tr
from game.ui.box import Box
from game.ui.looks import Patch
from game.ui.screen import Screen
from game.ui.theme import INK

COLOURS = {
    BEST: (14, 104, 66),
    GOOD: (28, 92, 150),
    FAIR: (128, 92, 8),
    POOR: (168, 66, 14),
    WASTED: (140, 22, 34),
}


def name(grade: str) -> str:
    return {BEST: tr("Best"), GOOD: tr("Good"), FAIR: tr("Fair"), POOR: tr("Poor"), WASTED: tr("Wasted")}[
        grade
    ]


def timeline(screen: Screen, box: Box, verdicts: Sequence[Verdict | None], current: int) -> None:
    """One mark for each move of a side: the better the grade, the taller."""
    for index, (verdict, place) in enumerate(
        zip(verdicts, box.at_most(30 * len(verdicts), box.h).columns(len(verdicts), 0), strict=True)
    ):
        pointer, room = place.inset(place.w * 0.1, 0).cut_bottom(4, 3)
        if index == current:
            screen.draw("timeline:current", pointer, Patch(INK, 2))
        if verdict:
            mark = room.cut_bottom(room.h * (1 - GRADES.index(verdict.grade) / len(GRADES)))[0]
            screen.draw(f"timeline{index}", mark, Patch(COLOURS[verdict.grade], 3))
