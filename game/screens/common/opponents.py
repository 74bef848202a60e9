"""The four opponents: their faces, their tiles, and the medals that each gives."""

from collections.abc import Sequence

from game.core.game import COMPUTERS
from game.core.text.translation import tr
from game.modes import ladder
from game.modes.ladder import Medal
from game.play import names
from game.storage.collections.results import MEDALS, STARS, ResultLine
from game.ui.box import Box
from game.ui.form import Tile
from game.ui.looks import Sprite
from game.ui.nodes import Motion
from game.ui.screen import Screen
from game.ui.text import SMALL, Text
from game.ui.theme import Colour

CALM, THINKING, WINCING, BEAMING = "calm", "thinking", "wincing", "beaming"

_BEAKED = "master"

_UNEARNED = (96, 62, 28, 230)


def draw(screen: Screen, name: str, box: Box, computer: str, mood: str = CALM) -> None:
    screen.draw(f"{name}:head", box.square(), Sprite(f"animal-{computer}"))
    _features(screen, name, box, computer, mood, None)


def draw_changing(
    screen: Screen, name: str, box: Box, computer: str, old: str, new: str, delay: float
) -> None:
    """The old mood stays for so long."""
    screen.draw(f"{name}:head", box.square(), Sprite(f"animal-{computer}"))
    _features(screen, f"{name}:leaving", box, computer, old, Motion(delay=delay, duration=80, leaves=True))
    _features(screen, name, box, computer, new, Motion(delay=delay, duration=80))


def _features(screen: Screen, name: str, box: Box, computer: str, mood: str, motion: Motion | None) -> None:
    for part in ("eyes",) if computer == _BEAKED else ("eyes", "mouth"):
        screen.draw(f"{name}:{part}-{mood}", box.square(), Sprite(f"{part}-{mood}"), motion)


class Trophies:
    """All that the player has of one game's opponents."""

    def __init__(self, lines: list[ResultLine], game: str) -> None:
        self._of = {
            (computer, prize): ladder.medals(lines, game, computer, prize)
            for computer in COMPUTERS
            for prize in (MEDALS, STARS)
        }

    def of(self, computer: str, prize: str) -> list[Medal]:
        """The stars, or else the medals."""
        return self._of[computer, STARS if prize == STARS else MEDALS]

    def count(self, computer: str, prize: str) -> int:
        return sum(medal.earned for medal in self.of(computer, prize))


def tiles(trophies: Trophies, chosen: str, prize: str) -> dict[str, Tile]:
    def tile(computer: str) -> Tile:
        def picture(screen: Screen, name: str, box: Box) -> None:
            row, face = box.cut_bottom(min(box.h * 0.3, 26), -3)
            draw(screen, name, face, computer, BEAMING if computer == chosen else CALM)
            ink = _UNEARNED if computer == chosen else (255, 240, 210, 150)
            draw_medals(screen, name, row, trophies.of(computer, prize), ink)

        earned = tr("Medals: {count} of 3", count=trophies.count(computer, MEDALS))
        if prize == STARS:
            earned += f". {tr('Stars: {count} of 3', count=trophies.count(computer, STARS))}"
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
        screen.draw(f"{name}:{look.name}{medal.needs}", place.square(), look, arrival)


def draw_goals(screen: Screen, box: Box, medals: Sequence[Medal]) -> None:
    for index, (medal, line) in enumerate(zip(medals, box.rows(len(medals), 0), strict=True)):
        picture, words = line.cut_left(line.h, 5)
        draw_medals(screen, f"goal{index}", picture, [medal])
        screen.draw(
            f"goal{index}:text", words, Text(medal.words, SMALL + (line.h > 22), bold=medal.earned, align=0)
        )
        screen.element(f"goal{index}", line, "text", medal.sentence)
