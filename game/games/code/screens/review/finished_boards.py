"""The finished games of a match, as small boards for the result."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import ceil

from game.core.text.translation import tr
from game.games.code.breaker import BreakerView
from game.games.code.rules import breaking
from game.games.code.screens import art
from game.games.code.size import Row
from game.play import names
from game.play.view import View
from game.screens.game_screens import FinishedBoard
from game.ui.box import Box
from game.ui.looks import Slab
from game.ui.screen import Screen

_THIN_ROW, _RIM = 17, 5


def finished_boards(view: View, secrets: Sequence[Mapping[int, Row]], style: str) -> list[FinishedBoard]:
    match, found = view.match, []
    for index, stage in enumerate(match.stages):
        if not stage.steps:
            continue  # It was given up before it began.
        known, maker, name = breaking(stage), 1 - stage.guesser, names.player(view, stage.guesser)
        if known.solved:
            caption, code = tr("{name}: cracked in {number}", name=name, number=known.cost), None
        else:
            caption, code = tr("{name}: not cracked", name=name), secrets[maker].get(index)
        earned = f"{names.player(view, maker)} +{match.game.points(match.rules, stage)[maker]}"
        points = f"{tr('Points')}: {earned}"
        found.append(
            FinishedBoard(
                caption,
                points,
                partial(_draw, known, code, style),
                partial(_height, known.size.places, known.cost + bool(code)),
            )
        )
    return found


def _height(places: int, rows: int, width: float) -> float:
    return rows * min(width / (1.6 * places), 52) + 2 * _RIM


def _draw(known: BreakerView, code: Row | None, style: str, screen: Screen, name: str, box: Box) -> None:
    """A code that held stands above the guesses. Those take two columns where that makes thin rows larger."""
    places, turns = known.size.places, known.turns

    def peg_size(columns: int) -> float:
        rows = ceil(len(turns) / columns) + bool(code)
        return min(box.h - 2 * _RIM, _height(places, rows, (box.w - 2 * _RIM) / columns) - 2 * _RIM) / rows

    columns = 2 if peg_size(1) < min(peg_size(2) * 0.9, _THIN_ROW) else 1
    down = ceil(len(turns) / columns)
    rows = down + bool(code)
    height = (min(box.h, _height(places, rows, box.w / columns)) - 2 * _RIM) / rows
    slab = box.at_most(height * 2.1 * places * columns + 2 * _RIM, height * rows + 2 * _RIM)._replace(y=box.y)
    screen.draw(f"{name}:board", slab, Slab(radius=10, lift=5))
    top, rest = slab.inset(_RIM).cut_top(height * bool(code), 0)
    boxes = [row for column in rest.columns(columns, _RIM) for row in column.rows(down, 0)]
    lanes = [art.lane_in(row, places, known.clues) for row in boxes[: len(turns)]]
    if code:
        secret = art.lane_in(top.middle(boxes[0].w, height), places, known.clues)
        screen.draw(f"{name}:shield", secret.row.inset(-3, 0), art.SHIELD._replace(lift=0))
        art.pegs(screen, f"{name}:secret", secret, code, style)
    if known.solved:
        art.light(screen, name, lanes[-1])
    for index, (turn, lane) in enumerate(zip(turns, lanes, strict=True)):
        screen.nodes += art.empty_lane(f"{name}:{index}", lane, str(index + 1))
        art.turn(screen, f"{name}:{index}", lane, turn, style)
