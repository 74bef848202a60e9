"""A small board in mid-game, for the title and the rules. Its answers follow from the rules."""

from collections.abc import Iterable

from game.core.game import Choices
from game.games.mass.game import chosen_size
from game.games.mass.hunt import HunterView, answer_at
from game.games.mass.notation import Notation
from game.games.mass.screens import art
from game.games.mass.size import STANDARD, Hole, Layout, Size
from game.ui.box import Box
from game.ui.looks import Sprite
from game.ui.screen import Screen


def draw_cover(screen: Screen, name: str, box: Box, choices: Choices) -> None:
    draw_sample(chosen_size(choices), screen, name, box)


def draw_emblem(screen: Screen, name: str, box: Box) -> None:
    above, bar, below = box.rows(3, 0)
    screen.draw(f"{name}:mass", bar, art.mass_look(3, 0))
    for at, place in enumerate((*above.columns(3, 0), *below.columns(3, 0))):
        screen.draw(f"{name}:{at}", place.square(1.1), Sprite({0: "pin-bare", 5: "pin-blue"}.get(at, "hole")))


def draw_sample(size: Size, screen: Screen, name: str, box: Box) -> None:
    if size == STANDARD:
        draw_preview(screen, name, box)
        return
    out, hit = size.bar_at(size.side - 2, 0, across=True), size.bar_at(0, size.side - 2, across=False)
    misses = (size.side + 1, 2 * size.side + 2, size.holes - 1)
    _draw_hunt(screen, name, box, size, (out, hit), (*misses, *out, hit[1]), shown=True)


def draw_preview(
    screen: Screen, name: str, box: Box, tries: str = "E5 D2 H7 B8 G2 G3 G4 G5 E9 C7 D7", shown: bool = True
) -> None:
    notation = Notation(STANDARD)
    layout, holes = notation.parse_secret("B2-B5 G2-G5 C7-F7"), map(notation.parse_guess, tries.split())
    _draw_hunt(screen, name, box, STANDARD, layout, holes, shown)


def _draw_hunt(
    screen: Screen, name: str, box: Box, size: Size, layout: Layout, tries: Iterable[Hole], shown: bool
) -> None:
    grid, hunt = art.Grid(name, box, size, lettered=box.w > 200), HunterView(len(layout), (), size)
    for hole in tries:
        hunt = hunt.after(hole, answer_at(layout, hole))
    art.board(screen, grid)
    art.hunt(screen, grid, hunt, 0, layout if shown else None, pin=1 if shown else 0)
