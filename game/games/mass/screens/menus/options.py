"""The choices of Mass, as rows of a form."""

from functools import partial

from game.core.game import Choices
from game.core.text.translation import tr
from game.games.mass.game import SERIES, chosen_size
from game.games.mass.screens import art
from game.games.mass.size import LEVELS, Size
from game.play import names
from game.screens.game_screens import Change
from game.ui import form
from game.ui.box import Box
from game.ui.looks import Sprite
from game.ui.screen import Screen

LEVEL_NAMES = {**{level: str(level) for level in LEVELS}, SERIES: "1–4"}


def level_tile(size: Size, level: int, label: str = "") -> form.Tile:
    return form.Tile(LEVEL_NAMES[level], partial(_draw_masses, size.bar, level), label)


def _draw_masses(length: int, level: int, screen: Screen, name: str, box: Box) -> None:
    count, thickness = level or max(LEVELS), min(box.h / max(LEVELS), box.w / (length + 0.4))
    for index, row in enumerate(box.middle(length * thickness, count * thickness).rows(count, 0)):
        screen.draw(f"{name}{index}", row, art.mass_look(length, index % 2 if level == SERIES else 0))


def _draw_pin(seat: int, screen: Screen, name: str, box: Box) -> None:
    screen.draw(name, box.square(1.2), Sprite(f"pin-{names.COLOURS[seat]}"))


def set_up_rows(choices: Choices, change: Change) -> list[form.Row]:
    levels = {level: level_tile(chosen_size(choices), level) for level in LEVEL_NAMES}
    seats = {seat: form.Tile(names.colour(seat), partial(_draw_pin, seat)) for seat in (0, 1)}
    meaning = tr("The level is the number of masses. 1–4 plays all four in turn.")
    return [
        form.tiles("level", tr("Level"), levels, choices["level"], partial(change, "level"), meaning, 70),
        form.tiles("seat", tr("Your colour"), seats, choices["seat"], partial(change, "seat"), height=54),
        form.choices(choices, change)(
            "guesses_first", tr("Who starts"), {True: tr("I start"), False: tr("Opponent")}
        ),
    ]


def real_board_row(choices: Choices, change: Change) -> form.Row:
    places = {False: tr("On the screen"), True: tr("On a real board")}
    return form.choices(choices, change)("real_board", tr("Your masses"), places)
