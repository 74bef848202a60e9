"""The finished games of a match, as small boards for the result."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.code.breaker import BreakerView
from game.code.rules import breaking
from game.code.screens import art
from game.code.size import Row
from game.core.words import tr
from game.play import names
from game.play.view import View
from game.screens.game_screens import Exhibit
from game.ui.box import Box
from game.ui.looks import Slab
from game.ui.screen import Screen

_THINNEST_ROW = 17


def exhibits(view: View, secrets: Sequence[Mapping[int, Row]], style: str) -> list[Exhibit]:
    match, found = view.match, []
    for index, stage in enumerate(match.stages):
        if not stage.steps:
            continue  # It was given up before it began.
        known, maker, name = breaking(stage), 1 - stage.guesser, names.player(view, stage.guesser)
        if known.solved:
            caption, code = tr("{name}: cracked in {number}", name=name, number=known.cost), None
        else:
            caption, code = tr("{name}: not cracked", name=name), secrets[maker].get(index)
        points = f"{names.player(view, maker)} +{match.rules.points(stage)[maker]}"
        found.append(
            Exhibit(
                caption,
                points,
                partial(_draw, known, code, style),
                partial(_height, known.size.places, known.cost + bool(code)),
            )
        )
    return found


def _height(places: int, rows: int, width: float) -> float:
    return rows * min(width / (1.6 * places), 52) + 12


def _draw(known: BreakerView, code: Row | None, style: str, screen: Screen, name: str, box: Box) -> None:
    """A code that held stands above the guesses. Where not all of those fit, the first are left out."""
    room = max(int((box.h - 12) / _THINNEST_ROW) - bool(code), 1)
    turns = list(enumerate(known.turns))[-room:]
    count = len(turns) + bool(code)
    height = (min(box.h, _height(known.size.places, count, box.w)) - 12) / count
    slab = box.at_most(height * 2.1 * known.size.places, height * count + 12)._replace(y=box.y)
    screen.draw(f"{name}:board", slab, Slab(radius=10, lift=5))
    lanes = [art.lane_in(row, known.size.places, known.clues) for row in slab.inset(6).rows(count, 0)]
    if code:
        screen.draw(f"{name}:shield", lanes[0].row.inset(-3, 0), art.SHIELD._replace(lift=0))
        art.pegs(screen, f"{name}:secret", lanes.pop(0), code, style)
    if known.solved:
        art.light(screen, name, lanes[-1])
    for (index, turn), lane in zip(turns, lanes, strict=True):
        screen.nodes += art.empty_lane(f"{name}:{index}", lane, str(index + 1))
        art.turn(screen, f"{name}:{index}", lane, turn, style)
