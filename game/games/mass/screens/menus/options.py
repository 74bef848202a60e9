"""The choices of Mass, as rows of a form."""

from functools import partial

from game.core.game import Choices
from game.core.text.translation import tr
from game.games.mass.game import SERIES, chosen_size, masses
from game.games.mass.screens import art
from game.games.mass.size import LEVELS, Size
from game.play import names
from game.screens.game_screens import Change
from game.ui import form
from game.ui.box import Box
from game.ui.looks import Sprite
from game.ui.screen import Screen

LEVEL_CHOICES = (*LEVELS, SERIES)


def level_name(level: int) -> str:
    return tr("1 to 4 masses") if level == SERIES else masses(level)


def level_tile(size: Size, level: int) -> form.Tile:
    text = "1–4" if level == SERIES else str(level)
    return form.Tile(text, partial(_draw_masses, size.bar, level), level_name(level))


def _draw_masses(length: int, level: int, screen: Screen, name: str, box: Box) -> None:
    count, thickness = level or max(LEVELS), min(box.h / max(LEVELS), box.w / (length + 0.4))
    for index, row in enumerate(box.middle(length * thickness, count * thickness).rows(count, 0)):
        screen.draw(f"{name}{index}", row, art.mass_look(length, index % 2 if level == SERIES else 0))


def _draw_pin(seat: int, screen: Screen, name: str, box: Box) -> None:
    screen.draw(name, box.square(1.2), Sprite(f"pin-{names.COLOURS[seat]}"))


def level_row(choices: Choices, change: Change) -> form.Row:
    level, tiles = choices["level"], {each: level_tile(chosen_size(choices), each) for each in LEVEL_CHOICES}
    title = tr("Four rounds, with 1 to 4 masses") if level == SERIES else masses(level)
    return form.tiles("level", title, tiles, level, partial(change, "level"))


def set_up_rows(choices: Choices, change: Change) -> list[form.Row]:
    seats = {seat: form.Tile(names.colour(seat), partial(_draw_pin, seat)) for seat in (0, 1)}
    return [
        form.tiles("seat", tr("Your colour"), seats, choices["seat"], partial(change, "seat"), height=54),
        form.choices(choices, change)(
            "guesses_first", tr("Who starts"), {True: tr("I start"), False: tr("Opponent")}
        ),
    ]


def real_board_row(choices: Choices, change: Change) -> form.Row:
    places = {False: tr("On the screen"), True: tr("On a real board")}
    return form.choices(choices, change)("real_board", tr("Your masses"), places)
