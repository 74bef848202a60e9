"""The finished hunts of a match, as small grids for the result."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.core.text.translation import tr
from game.games.mass.hunt import HunterView
from game.games.mass.rules import hunters
from game.games.mass.screens import art
from game.games.mass.size import Layout
from game.play import names
from game.play.view import View
from game.screens.game_screens import FinishedBoard
from game.ui.box import Box
from game.ui.screen import Screen


def finished_boards(view: View, secrets: Sequence[Mapping[int, Layout]]) -> list[FinishedBoard]:
    found = []
    for index, stage in enumerate(view.match.stages):
        for hunter in sorted(hunters(stage), key=lambda player: (player != view.viewer, player)):
            hunt, name = stage.known[hunter], names.player(view, hunter)
            caption = tr("{name}: {count} of {level} out", name=name, count=len(hunt.out), level=hunt.level)
            points = f"{tr('Points')}: +{hunt.points}"
            layout, pin = secrets[1 - hunter].get(index), art.pin_of(hunter, view.viewer)
            found.append(
                FinishedBoard(
                    caption,
                    points,
                    partial(_draw, hunt, 1 - hunter, layout, pin),
                    lambda width: min(width, 320),
                )
            )
    return found


def _draw(
    hunt: HunterView, owner: int, layout: Layout | None, pin: int, screen: Screen, name: str, box: Box
) -> None:
    square = box.square()._replace(y=box.y)
    grid = art.Grid(name, square, hunt.size, lettered=square.w > 240)
    art.board(screen, grid)
    art.hunt(screen, grid, hunt, owner, layout, pin, last_marked=False)
