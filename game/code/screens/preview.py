"""A small board in mid-game, for the title and the rules. Its clues follow from the rules."""

from game.code.clues import Turn, clue
from game.code.screens import art
from game.code.size import Row
from game.core.game import Choices
from game.core.words import tr
from game.ui.box import Box
from game.ui.looks import Slab
from game.ui.screen import Screen

_CODE = "3816"


class CodeCover:
    def pitch(self) -> str:
        return tr("Crack a hidden row of four.")

    def draw(self, screen: Screen, name: str, box: Box, choices: Choices) -> None:
        draw_preview(screen, name, box, choices["symbols"])


def draw_preview(
    screen: Screen,
    name: str,
    box: Box,
    style: str,
    guesses: tuple[Row, ...] = ("1234", "5617", "2851", "8716", "3861"),
    kind: str = "counts",
    shielded: bool = True,
) -> None:
    places = len(_CODE)
    screen.draw(f"{name}:board", box, Slab(radius=min(box.w / 16, 16), lift=6))
    top, *rows = box.inset(box.w * 0.04).rows(len(guesses) + 1, 0)
    lane = art.lane_in(top.inset(0, top.h * 0.08), places, kind, numbered=False)
    if shielded:
        art.shield(screen, f"{name}:shield", art.lane_in(lane.box.inset(4, 0), places, kind, numbered=False))
    else:
        screen.nodes += art.empty_lane(f"{name}:secret", lane, boxes=False)
        art.pegs(screen, f"{name}:secret", lane, _CODE, style)
    for index, (guess, row) in enumerate(zip(guesses, rows, strict=True)):
        lane = art.lane_in(row, places, kind, numbered=False)
        screen.nodes += art.empty_lane(f"{name}:{index}", lane)
        art.turn(screen, f"{name}:{index}", lane, Turn(guess, clue(_CODE, guess, kind)), style)
