"""A small board in mid-game, for the title and the rules. Its answers follow from the rules."""

from game.core.game import Choices
from game.core.words import tr
from game.mass.hunt import HunterView, answer_at
from game.mass.notation import Notation
from game.mass.screens import art
from game.mass.size import STANDARD
from game.ui.box import Box
from game.ui.screen import Screen


class MassCover:
    def pitch(self) -> str:
        return tr("Find the hidden masses first.")

    def draw(self, screen: Screen, name: str, box: Box, choices: Choices) -> None:
        draw_preview(screen, name, box)


def draw_preview(
    screen: Screen, name: str, box: Box, tries: str = "E5 D2 H7 B8 G2 G3 G4 G5 E9 C7 D7", shown: bool = True
) -> None:
    notation = Notation(STANDARD)
    grid, layout = (
        art.Grid(name, box, STANDARD, lettered=box.w > 200),
        notation.parse_secret("B2-B5 G2-G5 C7-F7"),
    )
    hunt = HunterView(len(layout), (), STANDARD)
    for hole in map(notation.parse_guess, tries.split()):
        hunt = hunt.after(hole, answer_at(layout, hole))
    art.board(screen, grid)
    art.hunt(screen, grid, hunt, 0, layout if shown else None, pin=1 if shown else 0)
