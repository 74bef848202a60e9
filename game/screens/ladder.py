"""The four opponents as tiles, and the medals that each gives."""

from collections.abc import Sequence

from game.core.game import COMPUTERS
from game.core.words import tr
from game.modes import ladder
from game.modes.ladder import Medal
from game.play import names
from game.screens import portraits
from game.storage.collections.results import ResultLine
from game.ui.box import Box
from game.ui.form import Tile
from game.ui.looks import Sprite
from game.ui.motion import Motion
from game.ui.screen import Screen
from game.ui.text import SMALL, Text
from game.ui.theme import Colour

Medals = dict[str, list[Medal]]  # By opponent.

_UNEARNED = (96, 62, 28, 230)


def medals_of(lines: list[ResultLine], game: str) -> Medals:
    return {computer: ladder.medals(lines, game, computer) for computer in COMPUTERS}


def tiles(medals: Medals, chosen: str) -> dict[str, Tile]:
    def tile(computer: str) -> Tile:
        def picture(screen: Screen, name: str, box: Box) -> None:
            row, face = box.cut_bottom(min(box.h * 0.3, 26), -3)
            portraits.draw(
                screen, name, face, computer, portraits.BEAMING if computer == chosen else portraits.CALM
            )
            draw_medals(
                screen, name, row, medals[computer], _UNEARNED if computer == chosen else (255, 240, 210, 150)
            )

        earned = tr("Medals: {count} of 3", count=sum(medal.earned for medal in medals[computer]))
        return Tile(
            names.animal(computer), picture, f"{names.animal(computer)}, {names.strength(computer)}. {earned}"
        )

    return {computer: tile(computer) for computer in COMPUTERS}


def draw_medals(
    screen: Screen,
    name: str,
    box: Box,
    medals: Sequence[Medal],
    ink: Colour = _UNEARNED,
    new: Sequence[Medal] = (),
) -> None:
    """One that is still to be earned is only an outline."""
    for medal, place in zip(
        medals, box.at_most(box.h * len(medals), box.h).columns(len(medals), 0), strict=True
    ):
        look = Sprite(f"medal-{medal.kind}") if medal.earned else Sprite(f"medal-{medal.kind}-open", ink)
        arrival = Motion(0, -30, delay=500, duration=400) if medal in new else None
        screen.draw(f"{name}:{look.name}", place.square(), look, arrival)


def draw_goals(screen: Screen, box: Box, medals: Sequence[Medal]) -> None:
    for index, (medal, line) in enumerate(zip(medals, box.rows(len(medals), 0), strict=True)):
        picture, words = line.cut_left(line.h, 5)
        draw_medals(screen, f"goal{index}", picture, [medal])
        screen.draw(
            f"goal{index}:text", words, Text(medal.words, SMALL + (line.h > 22), bold=medal.earned, align=0)
        )
        label = (
            tr("Medal earned: {goal}", goal=medal.words)
            if medal.earned
            else tr("Next medal: {goal}", goal=medal.words)
        )
        screen.element(f"goal{index}", line, "text", label)
