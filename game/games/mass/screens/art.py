"""The pieces of Mass, and where they lie on a grid."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from game.games.mass.drafts import Aim
from game.games.mass.hunt import EMPTY, HunterView
from game.games.mass.size import Bar, Layout, Size, is_across
from game.play.names import COLOURS
from game.ui.box import Box
from game.ui.looks import Outline, Patch, Slab, Sprite
from game.ui.nodes import DROP, Motion, Node
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.theme import ALARM, CREAM, FADED_INK, GOLD, INK

BARE_PIN = Sprite("pin-bare")
PLUG = Patch((216, 176, 122), 99)

_FIELD = Patch((110, 66, 22, 26), 9, sunken=True)
_LINE = Patch((110, 66, 22, 34), 0)
_NO_AIM = Aim()
_APPEAR = Motion(delay=120, duration=250)


class Grid(NamedTuple):
    name: str
    box: Box
    size: Size
    lettered: bool = True

    @property
    def pitch(self) -> float:
        return self.box.w / (self.size.side + (0.9 if self.lettered else 0.7))

    @property
    def field(self) -> Box:
        margin = self.pitch * (0.64 if self.lettered else 0.35)
        side = self.size.side * self.pitch
        return Box(self.box.x + margin, self.box.y + margin, side, side)

    @property
    def cells(self) -> tuple[Box, ...]:
        return _cells(self)

    def span(self, bar: Bar) -> Box:
        return self.cells[bar[0]].to(self.cells[bar[-1]])


@lru_cache(maxsize=8)
def _cells(grid: Grid) -> tuple[Box, ...]:
    return tuple(
        cell for row in grid.field.rows(grid.size.side, 0) for cell in row.columns(grid.size.side, 0)
    )


@lru_cache(maxsize=8)
def _drilled(grid: Grid) -> tuple[Node, ...]:
    name, field, pitch = grid.name, grid.field, grid.pitch
    nodes = [Node(f"{name}:field", field, _FIELD._replace(radius=pitch / 4))]
    for index in range(grid.size.side if grid.lettered else 0):
        burnt, margin = Text("", min(pitch * 0.42, 17), FADED_INK, bold=True), pitch * 0.6
        beside = Box(field.x - margin, field.y + index * pitch, margin, pitch)
        above = Box(field.x + index * pitch, field.y - margin, pitch, margin)
        nodes.append(Node(f"{name}:letter{index}", beside, burnt._replace(text=grid.size.rows[index])))
        nodes.append(Node(f"{name}:number{index}", above, burnt._replace(text=str(index + 1))))
        if index:
            nodes.append(Node(f"{name}:across{index}", Box(field.x, beside.y - 0.5, field.w, 1), _LINE))
            nodes.append(Node(f"{name}:down{index}", Box(above.x - 0.5, field.y, 1, field.h), _LINE))
    hole = Sprite("hole")
    return (*nodes, *(Node(f"{name}:hole{index}", cell, hole) for index, cell in enumerate(grid.cells)))


def drill(screen: Screen, grid: Grid, aim: Aim = _NO_AIM) -> None:
    """The holes, over the light on the row and column that are aimed at."""
    field, *rest = _drilled(grid)
    screen.nodes.append(field)
    _cross_hairs(screen, grid, aim)
    screen.nodes += rest


def board(screen: Screen, grid: Grid, aim: Aim = _NO_AIM) -> None:
    screen.draw(
        f"{grid.name}:board",
        grid.box,
        Slab(radius=16 if grid.lettered else 11, lift=8 if grid.lettered else 5),
    )
    drill(screen, grid, aim)


def mass_look(length: int, owner: int, out: bool = False) -> Sprite:
    return Sprite(f"{'short-' if length == 3 else ''}mass-{COLOURS[owner]}{'-out' if out else ''}")


def bar_look(bar: Bar, owner: int, out: bool = False) -> Sprite:
    return mass_look(len(bar), owner, out)._replace(upright=not is_across(bar))


def pin_of(hunter: int, viewer: int | None) -> int:
    """The zone takes the guesser's colour, and a diagram the opponent's."""
    return hunter if viewer == 1 - hunter else 1 - hunter


def hunt(
    screen: Screen,
    grid: Grid,
    view: HunterView,
    owner: int,
    layout: Layout | None,
    pin: int,
    arrival: Motion = DROP,
    last_marked: bool = True,
) -> None:
    """The owner's masses as far as they are known, and the pins of the hunt for them, the last one marked."""
    out, name, cells = view.out, f"{grid.name}:{owner}", grid.cells
    for bar in layout or out:
        screen.draw(f"{name}:bar{bar}", grid.span(bar), bar_look(bar, owner), _APPEAR)
    for bar in out:
        screen.draw(f"{name}:out{bar}", grid.span(bar), bar_look(bar, owner, out=True), _APPEAR)
    if view.turns and last_marked:
        hole = view.turns[-1].hole
        screen.draw(f"{name}:last{hole}", cells[hole].square(1.5), Sprite("glow"), Motion(delay=100))
    coloured = Sprite(f"pin-{COLOURS[pin]}")
    for shot in view.turns:
        look, motion = (
            BARE_PIN if shot.answer == EMPTY else coloured,
            arrival if shot is view.turns[-1] else None,
        )
        screen.nodes.append(Node(f"{name}:pin{shot.hole}", cells[shot.hole], look, motion))


def _cross_hairs(screen: Screen, grid: Grid, aim: Aim) -> None:
    cells, side, light = grid.cells, grid.size.side, Patch((255, 244, 196, 150), grid.pitch / 4)
    if aim.row is not None:
        start = aim.row * side
        screen.draw("aim:row", cells[start].to(cells[start + side - 1]), light)
    if aim.hole is not None:
        column = aim.hole % side
        screen.draw("aim:column", cells[column].to(cells[column - side]), light)


def plug(screen: Screen, grid: Grid, hole: int, name: str) -> None:
    """Stops up a hole that must be empty."""
    screen.draw(name, grid.cells[hole].square(0.52), PLUG)
    screen.draw(f"{name}:cross", grid.cells[hole].square(0.56), Sprite("icon-close", FADED_INK))


def ring(screen: Screen, name: str, grid: Grid, hole: int) -> None:
    cell = grid.cells[hole]
    screen.draw(f"{name}:outer", cell.inset(-1), Outline(INK, 99, grid.pitch * 0.17))
    screen.draw(f"{name}:inner", cell.inset(grid.pitch * 0.01), Outline(GOLD, 99, grid.pitch * 0.09))


def suspect(screen: Screen, grid: Grid, hole: int) -> None:
    """Marks a pin whose answer is in doubt."""
    cell = grid.cells[hole]
    screen.draw(f"suspect{hole}", cell.inset(0.5), Outline(ALARM, grid.pitch / 4, grid.pitch * 0.09))
    if grid.lettered:
        badge = cell.square(0.46).moved(cell.w * 0.3, -cell.h * 0.3)
        screen.draw(f"suspect{hole}:badge", badge, Patch(ALARM, 99))
        screen.draw(
            f"suspect{hole}:sign", badge.inset(-2), Text("!", round(badge.h * 0.86), CREAM, bold=True)
        )


def waiting(screen: Screen, grid: Grid, hole: int) -> None:
    """The ghost of a pin, for a guess that waits for its turn."""
    disc = grid.cells[hole].square(0.72)
    screen.draw(f"waiting{hole}", disc, Patch((*CREAM, 130), 99))
    screen.draw(f"waiting{hole}:edge", disc, Outline(INK, 99, max(grid.pitch * 0.05, 1)))


def cells(
    screen: Screen, grid: Grid, title: str, states: dict[int, str], press: Callable[[int], object]
) -> None:
    """Makes each hole pressable, named by its place and what is in it."""
    screen.element("holes", grid.field, "grid", title)
    for hole, node in enumerate(_elements(grid)):
        if hole % grid.size.side == 0:
            screen.element(
                node.parent, node.box.to(grid.cells[hole + grid.size.side - 1]), "row", "", parent="holes"
            )
        screen.nodes.append(node._replace(label=f"{node.label}, {states[hole]}") if hole in states else node)
        screen.presses[node.id] = partial(press, hole)


@lru_cache(maxsize=4)
def _elements(grid: Grid) -> tuple[Node, ...]:
    names = map(grid.size.hole_name, range(grid.size.holes))
    return tuple(
        Node(f"hole-{name}", cell, None, None, "gridcell", name, f"holes-{name[0]}")
        for name, cell in zip(names, grid.cells, strict=True)
    )


def pin_tray(screen: Screen, box: Box, left: int, pins: int, label: str) -> None:
    screen.draw("tray", box, Slab("walnut", 12, 4))
    screen.element("tray:count", box, "img", label)
    if box.w < 76:  # There is room only for the number.
        screen.draw("tray:left", box.inset(2), Text(str(left), 20, CREAM, bold=True))
        return
    number, trough = box.inset(5).cut_right(32, 2)
    screen.draw("tray:trough", trough, Patch((20, 10, 4, 130), 8, sunken=True))
    screen.nodes += _loose_pins(trough.inset(3, 2), pins)[:left]
    screen.draw("tray:left", number, Text(str(left), 20, CREAM, bold=True))


@lru_cache(maxsize=4)
def _loose_pins(box: Box, pins: int) -> tuple[Node, ...]:
    rows = max(range(2, 7), key=lambda rows: min(box.h / rows, box.w / (-(-pins // rows) + 0.5)))
    across, down = box.w / (-(-pins // rows) + 0.5), box.h / rows
    side = min(across, down) * 1.45
    places = (
        Box(box.x + (pin // rows + pin % rows % 2 / 2) * across, box.y + pin % rows * down, across, down)
        for pin in range(pins)
    )
    return tuple(
        Node(f"tray:pin{pin}", place.middle(side, side), BARE_PIN) for pin, place in enumerate(places)
    )
