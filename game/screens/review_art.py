"""The review's pictures: the field of codes narrowing, and the chances on a grid."""

from collections.abc import Sequence
from math import log

from game.code import rules as code
from game.code.screens import art as code_art
from game.core.verdict import GRADES, Verdict
from game.core.words import number, tr
from game.mass import rules as mass
from game.mass.screens import art as mass_art
from game.match import Step
from game.ui.box import Box
from game.ui.looks import Patch, Slab, Sprite
from game.ui.screen import Screen
from game.ui.text import SMALL, Text
from game.ui.theme import FADED_INK, INK, WHITE

GRADE_COLOURS = dict(
    zip(GRADES, ((14, 104, 66), (28, 92, 150), (128, 92, 8), (168, 66, 14), (140, 22, 34)), strict=True)
)

_HEAT_STEPS = 16


def narrowing(
    screen: Screen, area: Box, rows: Sequence[tuple[code.Turn, Verdict | None]], current: int, style: str
) -> None:
    """Each guess beside a bar for the codes that it left, on a logarithmic scale."""
    slab = area.at_most(560, (len(rows) + 1) * min(area.w / 8, 58) + 20)
    screen.draw("board", slab, Slab())
    top, *lines = slab.inset(10).rows(len(rows) + 1, 0)
    total = len(code.all_codes())
    caption, chart = top.cut_left(top.w * 0.7, 6)
    screen.draw("chart:caption", caption, Text(tr("Codes still possible"), SMALL + 1, FADED_INK, True, 1))
    _bar(screen, "chart:start", chart, total, total, FADED_INK)
    for index, ((turn, verdict), line) in enumerate(zip(rows, lines, strict=True)):
        place, chart = line.cut_left(line.w * 0.7, 6)
        lane = code_art.lane_in(place)
        if index == current:
            code_art.mark(screen, line.inset(-3, 0))
        screen.nodes += code_art.empty_lane(f"row{index}", lane, str(index + 1))
        code_art.turn(screen, f"row{index}", lane, turn, style)
        if verdict:
            _bar(screen, f"chart{index}", chart, verdict.after, total, GRADE_COLOURS[verdict.grade])
    counts = ", ".join(str(verdict.after) for _, verdict in rows if verdict)
    screen.element("chart", slab, "img", f"{tr('Codes still possible')}: {total}, {counts}")


def _bar(screen: Screen, name: str, box: Box, count: int, total: int, colour: tuple[int, ...]) -> None:
    share = log(count) / log(total)
    bar, beside = box.at_most(box.w, min(box.h * 0.8, 28)).cut_left(5 + (box.w - 8) * share, 4)
    screen.draw(f"{name}:bar", bar, Patch(colour, 4))
    figure = Text(number(count), SMALL, WHITE if share > 0.55 else INK, True, share > 0.55)
    screen.draw(f"{name}:count", bar.inset(4, 0) if share > 0.55 else beside, figure)


def heat_map(screen: Screen, box: Box, known: mass.HunterView, step: Step, verdict: Verdict | None) -> None:
    """Each hole's chance in percent, before the move. The move is framed, and a better one ringed."""
    grid, owner = mass_art.Grid("heat", box), 1 - step.player
    mass_art.board(screen, grid)
    mass_art.hunt(screen, grid, known, owner, None, owner, last_marked=False)
    if not verdict:
        return
    tried = {shot.hole for shot in known.shots}
    chances = {hole: chance for hole, chance in enumerate(verdict.chances) if hole not in tried}
    most = max(chances.values())
    for hole, chance in chances.items():
        if chance:
            heat, cell = (
                round(_HEAT_STEPS * chance / most) / _HEAT_STEPS,
                grid.cells[hole].inset(grid.pitch * 0.04),
            )
            screen.draw(f"heat{hole}", cell, Patch(_colour(heat), grid.pitch * 0.2))
            figure = Text(_percent(chance), grid.pitch * 0.42, INK, bold=True)
            screen.draw(f"heat{hole}:chance", cell.inset(-2), figure)
    if verdict.better:
        mass_art.ring(screen, "better", grid, mass.parse_hole(verdict.better))
    played = grid.cells[mass.parse_hole(step.guess)]
    screen.draw("played:light", played.square(1.12), Sprite("icon-last", WHITE))
    screen.draw("played", played.square(1.28), Sprite("icon-last", INK))
    likeliest = sorted(chances, key=lambda hole: -chances[hole])[:5]
    listed = ", ".join(
        f"{mass.hole_name(hole)} {_percent(chances[hole])}%" for hole in likeliest if chances[hole]
    )
    screen.element(
        "chart", box, "img", tr("Chances before the move. The likeliest holes: {holes}", holes=listed)
    )


def _percent(chance: float) -> str:
    return "100" if chance == 1 else str(min(max(round(100 * chance), 1), 99))


def _colour(heat: float) -> tuple[int, ...]:
    """From cream through gold to coral: always light enough for dark figures."""
    return (
        round(254 - 10 * heat),
        round(246 - 44 * heat - 98 * heat**3),
        round(222 - 250 * heat + 96 * heat**3),
    )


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
            screen.draw(f"timeline{index}", mark, Patch(GRADE_COLOURS[verdict.grade], 3))
