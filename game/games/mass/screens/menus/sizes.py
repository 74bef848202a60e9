"""The sizes of Mass, as the menus show them."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.game import Choices
from game.core.text.phrases import spelled
from game.core.text.translation import tr
from game.games.mass.screens import art
from game.games.mass.screens.cover import draw_sample
from game.games.mass.size import BARS, JUNIOR, PRESETS, SIDES, SIZES, STANDARD, Size, measures, preset_name
from game.screens.game_screens import RulePage
from game.ui import form
from game.ui.box import Box
from game.ui.looks import Patch, Slab
from game.ui.screen import Drawing, Screen

_LINE = Patch((110, 66, 22, 110), 0)


class MassSizes:
    presets: Sequence[str] = [size.key for size in PRESETS]
    junior = JUNIOR.key
    junior_choices: Choices = {}

    def measures(self, key: str) -> str:
        return measures(SIZES[key])

    def summary(self, key: str) -> str:
        return tr("Each player has {pins} bare pins.", pins=SIZES[key].pins)

    def picture(self, key: str) -> Drawing:
        return partial(_draw, SIZES[key])

    def dials(self, key: str, choose: Callable[[str], object]) -> list[form.Row]:
        size = SIZES[key]
        row = form.choices(
            size._asdict(),
            lambda name, value: choose(Size._make((size._asdict() | {name: value}).values()).key),
        )
        return [
            row("side", tr("Holes along a side"), {side: str(side) for side in SIDES}),
            row("bar", tr("Holes in a mass"), {bar: str(bar) for bar in BARS}),
        ]

    def rule_page(self, key: str) -> RulePage:
        size = SIZES[key]
        if size == STANDARD:
            text = tr(
                "The set-up has grids from 6 × 6 to 10 × 10, and masses of three or four holes. The bare "
                "pins are always the holes of the grid less four masses."
            )
            return RulePage(tr("Other sizes"), text, partial(draw_sample, JUNIOR))
        text = tr(
            "The grid is {side} × {side}, and a mass has {length} holes. Each player has {pins} bare pins. "
            "The next pages show the standard size.",
            side=size.side,
            length=spelled(size.bar),
            pins=size.pins,
        )
        return RulePage(preset_name(size), text, partial(draw_sample, size))


def _draw(size: Size, screen: Screen, name: str, box: Box) -> None:
    """All to one scale, so that a larger grid looks it."""
    board = box.square((size.side + 2) / (max(SIDES) + 2))
    if box.h > 60:  # In a tile, holes would be less than a pixel.
        draw_sample(size, screen, name, board)
        return
    screen.draw(f"{name}:board", board, Slab(radius=3, lift=0))
    field = board.inset(1)
    for index, (row, column) in enumerate(
        zip(field.rows(size.side, 0), field.columns(size.side, 0), strict=True)
    ):
        if index:
            screen.draw(f"{name}:across{index}", row._replace(h=0.5), _LINE)
            screen.draw(f"{name}:down{index}", column._replace(w=0.5), _LINE)
    mass = field.rows(size.side, 0)[1].cut_left(field.w / size.side * size.bar)[0]
    screen.draw(f"{name}:mass", mass.moved(mass.h, 0).inset(0, -1), art.mass_look(size.bar, 0))
