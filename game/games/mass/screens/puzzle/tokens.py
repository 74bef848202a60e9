"""The clues of Mass as wooden tokens: at the end of a line, or in the hole that they count from."""

from game.games.mass.puzzles.givens import NEAREST, Count, Token, line_label, line_mask
from game.games.mass.screens import art
from game.games.mass.screens.art import Grid
from game.ui.box import Box
from game.ui.looks import Patch, Sprite
from game.ui.nodes import Motion
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.theme import ALARM, CREAM, FADED_INK

_DIM = (255, 255, 255, 46)


def name_of(grid: Grid, clue: Count | Token) -> str:
    if isinstance(clue, Count):
        return f"count-{line_label(grid.size, clue)}"
    return f"token-{grid.size.hole_name(clue.hole)}"


def place_of(grid: Grid, clue: Count | Token) -> Box:
    if isinstance(clue, Token):
        return grid.cells[clue.hole]
    last = grid.cells[line_mask(grid.size, clue.across, clue.line).bit_length() - 1]
    return last.moved(*((grid.pitch, 0) if clue.across else (0, grid.pitch)))


def draw(
    screen: Screen,
    grid: Grid,
    clue: Count | Token,
    is_dim: bool,
    motion: Motion | None = None,
    on_red: bool = False,
) -> None:
    """Its shape is that of the holes that it speaks of."""
    name, place = name_of(grid, clue), place_of(grid, clue)
    is_diamond = isinstance(clue, Token) and clue.kind == NEAREST
    face = Sprite("token-diamond" if is_diamond else "token-square", _DIM if is_dim else None)
    ink = FADED_INK if is_dim and not on_red else CREAM
    if is_dim and isinstance(clue, Token) and not on_red:
        screen.draw(f"{name}:plug", place.square(0.52), art.PLUG, motion)
    screen.draw(f"{name}:tag", place.square(1.08 if is_diamond else 0.9), face, motion)
    number = Text(str(clue[-1]), round(grid.pitch * 0.5), ink, bold=True)
    screen.draw(f"{name}:text", place.moved(-0.01 * place.w, -0.01 * place.w), number, motion)


def strike_out(screen: Screen, grid: Grid, clue: Count | Token, motion: Motion | None = None) -> None:
    name, badge = name_of(grid, clue), _corner(place_of(grid, clue))
    screen.draw(f"{name}:false", badge, Patch(ALARM, 99), motion)
    screen.draw(f"{name}:cross", badge.square(0.9), Sprite("icon-close", CREAM), motion)


def tick_off(screen: Screen, grid: Grid, clue: Count) -> None:
    screen.draw(
        f"{name_of(grid, clue)}:tick", _corner(place_of(grid, clue)), Sprite("icon-tick", (8, 100, 56))
    )


def _corner(place: Box) -> Box:
    return place.square(0.46).moved(place.w * 0.28, place.h * 0.27)
