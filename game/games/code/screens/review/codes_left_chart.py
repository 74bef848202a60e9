"""The review's picture: each guess beside a bar for the codes that it left, on a logarithmic scale."""

from math import log

from game.core.text.translation import number, tr
from game.games.code.clues import Turn, cracks
from game.games.code.screens import art, wording
from game.games.code.size import Row
from game.screens.game_screens import Reviewed
from game.screens.result import ratings
from game.ui.box import Box
from game.ui.looks import Patch, Slab
from game.ui.screen import Screen
from game.ui.text import SMALL, Text
from game.ui.theme import FADED_INK, INK, WHITE, Colour

_CHART = 0.36  # Its share of the width.


def height_for(width: float, moves: int) -> float:
    return (moves + 1.5) * min(width / 8.4, 58) + 20


def draw_codes_left(screen: Screen, area: Box, reviewed: Reviewed, style: str) -> None:
    match, steps, verdicts, current, secret = reviewed
    size, clues = match.known.size, match.known.clues
    slab = area.at_most(560, height_for(area.w, len(steps)))
    screen.draw("board", slab, Slab())
    row = (slab.h - 20) / (len(steps) + 1.5)
    top, rest = slab.inset(10).cut_top(max(1.5 * row, 40), 0)
    total, (chart, place) = len(size.codes), top.cut_right(top.w * _CHART, 6)
    caption, chart = chart.cut_top(top.h - min(row, 24), 0)
    screen.draw("chart:caption", caption, Text(tr("Codes still possible"), SMALL, FADED_INK, True, 0, 1))
    _bar(screen, "chart:start", chart, total, total, FADED_INK)
    if code := secret or cracks(steps[-1].answer) and steps[-1].guess:
        _draw_code(screen, art.lane_in(place.middle(place.w, row), size.places, clues), code, style)
    for index, (step, verdict, line) in enumerate(
        zip(steps, verdicts, rest.rows(len(steps), 0), strict=True)
    ):
        chart, place = line.cut_right(line.w * _CHART, 6)
        lane = art.lane_in(place, size.places, clues)
        if index == current:
            art.mark(screen, line.inset(-3, 0))
        screen.nodes += art.empty_lane(f"row{index}", lane, str(index + 1))
        art.turn(screen, f"row{index}", lane, Turn(step.guess, step.answer), style)
        if verdict:
            _bar(screen, f"chart{index}", chart, verdict.after, total, ratings.COLOURS[verdict.grade])
    counts = ", ".join(str(verdict.after) for verdict in verdicts if verdict)
    screen.element("chart", slab, "img", f"{tr('Codes still possible')}: {total}, {counts}")


def _draw_code(screen: Screen, lane: art.Lane, code: Row, style: str) -> None:
    screen.draw("secret:shield", lane.row.inset(-4, -2), art.SHIELD._replace(lift=2))
    art.pegs(screen, "secret", lane, code, style)
    screen.draw(
        "secret:caption", lane.clue.moved(4, 0), Text(tr("The code"), SMALL - 1, FADED_INK, bold=True)
    )
    screen.element("secret", lane.row, "img", tr("The code: {row}", row=wording.row(code, style)))


def _bar(screen: Screen, name: str, box: Box, count: int, total: int, colour: Colour) -> None:
    share = log(count) / log(total)
    bar, beside = box.at_most(box.w, min(box.h * 0.8, 28)).cut_left(5 + (box.w - 8) * share, 4)
    screen.draw(f"{name}:bar", bar, Patch(colour, 4))
    if share > 0.55:
        screen.draw(f"{name}:count", bar.inset(4, 0), Text(number(count), SMALL, WHITE, True, align=1))
    else:
        screen.draw(f"{name}:count", beside, Text(number(count), SMALL, INK, True, align=0))
