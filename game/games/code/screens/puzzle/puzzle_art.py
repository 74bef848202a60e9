"""Rows with their clues above the grid of pencil marks, as a puzzle and the notes of a match show them."""

from functools import lru_cache
from typing import NamedTuple

from game.core.reasoning.marks import Marks
from game.games.code import spots
from game.games.code.clues import FULL_DOT, NO_DOT, Turn
from game.games.code.screens import art
from game.games.code.screens.art import Lane
from game.games.code.screens.puzzle import pencil_grid
from game.games.code.size import Size
from game.screens.pencil import mark_drawing
from game.ui.box import Box
from game.ui.looks import Outline, Patch
from game.ui.screen import Screen
from game.ui.text import SMALL, Text
from game.ui.theme import ALARM, CREAM, INK

_TALLEST_LINE, _LANE, _LANE_WIDTH = 42, 1.12, 1.95  # The last two in lines, and in lanes for each place.
_ROOMY_LINE, _LEGEND = 34, 17


class Plan(NamedTuple):
    slab: Box
    legend: Box
    lanes: tuple[Lane, ...]
    answer: Lane
    grid: Box


def shape(size: Size, lanes: int) -> float:
    return (pencil_grid.lines_of(size) + lanes * _LANE + 1.2) / max(size.symbols + 2, 9)


@lru_cache(maxsize=8)
def plan(area: Box, size: Size, clues: str, rows: int, has_answer: bool) -> Plan:
    """The rows go in two columns where one would make everything small."""
    padding, lines = 10 if min(area.w, area.h) > 350 else 6, pencil_grid.lines_of(size)
    key_height = _LEGEND * has_answer
    room = area.h - 3 * padding - key_height
    columns = 1 if room / (lines + (rows + has_answer) * _LANE) >= _ROOMY_LINE or rows < 2 else 2
    deep = -(-rows // columns) + has_answer
    line = min(room / (lines + deep * _LANE), _TALLEST_LINE)
    line, lane = (line, line * _LANE) if line >= _ROOMY_LINE else (room / (lines + deep),) * 2
    lane_width = lane * (size.places + 0.5) * _LANE_WIDTH
    widest = max(line * 1.25 * size.symbols + 56, columns * lane_width * 0.9, 300)
    slab = area.at_most(widest + 2 * padding, lines * line + deep * lane + 3 * padding + key_height)
    grid, upper = slab.inset(padding).cut_bottom(lines * line, padding)
    key, upper = upper.cut_top(key_height, 0)
    answer, upper = upper.cut_bottom(lane * has_answer, 0)
    halves = upper.at_most(columns * lane_width, upper.h).columns(columns, 4)
    boxes = [row for half in halves for row in half.rows(max(deep - has_answer, 1), 0)]
    lanes = tuple(_lane(box, size, clues) for box in boxes)
    return Plan(slab, key, lanes, _lane(answer.at_most(max(lane_width, 290), lane), size, clues), grid)


def _lane(box: Box, size: Size, clues: str) -> Lane:
    """Hints speak of rows by their numbers, so those have more room than on a board."""
    number, rest = box.cut_left(max(box.w * 0.085, 17), 0)
    return art.lane_in(rest, size.places, clues, numbered=False)._replace(box=box, number=number.inset(-2, 0))


def legend(screen: Screen, box: Box, dots: str) -> None:
    art.legend_in(screen, box.at_most(125 * len(dots), 14).moved(0, -1).columns(len(dots), 4))


def answer_lane(screen: Screen, lane: Lane, title: str) -> None:
    screen.draw("answer", lane.box.inset(0, 0.5), art.SHIELD._replace(lift=2))
    screen.draw("answer:title", lane.clue.inset(-1, 0), Text(title, SMALL - 1, CREAM, bold=True))
    screen.nodes += art.empty_lane("answer", lane, boxes=False)[1:]


def row(screen: Screen, name: str, lane: Lane, number: str, turn: Turn, style: str) -> None:
    screen.nodes += art.empty_lane(name, lane, number)
    with screen.still():
        art.turn(screen, name, lane, turn, style)


def light(screen: Screen, name: str, lane: Lane) -> None:
    mark_drawing.light(screen, name, lane.box)
    screen.draw(f"{name}:edge", lane.box, Outline(INK, 9, 2))


def badges(screen: Screen, name: str, lane: Lane, guess: str, marks: Marks) -> None:
    """Each peg shows whether it is marked as in or out, so that the dots can be counted off."""
    for place, symbol in enumerate(guess):
        badge(screen, f"{name}:badge{place}", lane.slots[place].square(), marks.at(spots.spot_of(symbol)))


def badge(screen: Screen, name: str, peg: Box, value: bool | None) -> None:
    if value is not None:
        art.verdict(screen, name, peg.square(0.9), FULL_DOT if value else NO_DOT)


def verdict(screen: Screen, name: str, lane: Lane, is_false: bool | None) -> None:
    """On a row of a puzzle with one false clue."""
    if is_false:
        screen.draw(f"{name}:struck", lane.clue.middle(lane.clue.w * 0.9, 3), Patch(ALARM, 2))
        screen.draw(f"{name}:false", lane.box, Outline(ALARM, 9, 2.5))
    elif is_false is False:
        screen.draw(f"{name}:true", lane.box, Outline(mark_drawing.YES, 9, 2.5))
