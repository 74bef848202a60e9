"""The review's picture: each guess beside a bar for the codes that it left, on a logarithmic scale."""

from math import log

from game.code.clues import Turn
from game.code.screens import art
from game.core.words import number, tr
from game.screens import grades
from game.screens.game_screens import Reviewed
from game.ui.box import Box
from game.ui.looks import Patch, Slab
from game.ui.screen import Screen
from game.ui.text import SMALL, Text
from game.ui.theme import FADED_INK, INK, WHITE, Colour


def draw_narrowing(screen: Screen, area: Box, reviewed: Reviewed, style: str) -> None:
    match, steps, verdicts, current = reviewed
    size = match.known.size
    slab = area.at_most(560, (len(steps) + 1) * min(area.w / 8, 58) + 20)
    screen.draw("board", slab, Slab())
    top, *lines = slab.inset(10).rows(len(steps) + 1, 0)
    total = len(size.codes)
    caption, chart = top.cut_left(top.w * 0.7, 6)
    screen.draw("chart:caption", caption, Text(tr("Codes still possible"), SMALL + 1, FADED_INK, True, 1))
    _bar(screen, "chart:start", chart, total, total, FADED_INK)
    for index, (step, verdict, line) in enumerate(zip(steps, verdicts, lines, strict=True)):
        place, chart = line.cut_left(line.w * 0.7, 6)
        lane = art.lane_in(place, size.places)
        if index == current:
            art.mark(screen, line.inset(-3, 0))
        screen.nodes += art.empty_lane(f"row{index}", lane, str(index + 1))
        art.turn(screen, f"row{index}", lane, Turn(step.guess, step.answer), style)
        if verdict:
            _bar(screen, f"chart{index}", chart, verdict.after, total, grades.COLOURS[verdict.grade])
    counts = ", ".join(str(verdict.after) for verdict in verdicts if verdict)
    screen.element("chart", slab, "img", f"{tr('Codes still possible')}: {total}, {counts}")


def _bar(screen: Screen, name: str, box: Box, count: int, total: int, colour: Colour) -> None:
    share = log(count) / log(total)
    bar, beside = box.at_most(box.w, min(box.h * 0.8, 28)).cut_left(5 + (box.w - 8) * share, 4)
    screen.draw(f"{name}:bar", bar, Patch(colour, 4))
    if share > 0.55:
        screen.draw(f"{name}:count", bar.inset(4, 0), Text(number(count), SMALL, WHITE, True, align=1))
    else:
        screen.draw(f"{name}:count", beside, Text(number(count), SMALL, INK, True, align=0))
