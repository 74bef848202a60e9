"""Small boards in mid-game, for the title and the rules. Their clues and answers follow from the rules."""

from game.code import rules as code
from game.code.screens import art as code_art
from game.mass import rules as mass
from game.mass.screens import art as mass_art
from game.ui.box import Box
from game.ui.looks import Slab
from game.ui.screen import Screen


def code_board(
    screen: Screen,
    name: str,
    box: Box,
    style: str,
    guesses: tuple[str, ...] = ("1234", "5617", "2851", "8716", "3861"),
    kind: str = "counts",
    shielded: bool = True,
) -> None:
    secret = "3816"
    screen.draw(f"{name}:board", box, Slab(radius=min(box.w / 16, 16), lift=6))
    top, *rows = box.inset(box.w * 0.04).rows(len(guesses) + 1, 0)
    lane = code_art.lane_in(top.inset(0, top.h * 0.08), numbered=False)
    if shielded:
        code_art.shield(screen, f"{name}:shield", code_art.lane_in(lane.box.inset(4, 0), numbered=False))
    else:
        screen.nodes += code_art.empty_lane(f"{name}:secret", lane, boxes=False)
        code_art.pegs(screen, f"{name}:secret", lane, secret, style)
    for index, (guess, row) in enumerate(zip(guesses, rows, strict=True)):
        lane = code_art.lane_in(row, numbered=False)
        screen.nodes += code_art.empty_lane(f"{name}:{index}", lane)
        code_art.turn(
            screen, f"{name}:{index}", lane, code.Turn(guess, code.clue(secret, guess, kind)), style
        )


def mass_board(
    screen: Screen, name: str, box: Box, tries: str = "E5 D2 H7 B8 G2 G3 G4 G5 E9 C7 D7", shown: bool = True
) -> None:
    grid, layout = mass_art.Grid(name, box, lettered=box.w > 200), mass.parse_layout("B2-B5 G2-G5 C7-F7")
    view = mass.HunterView(len(layout))
    for hole in map(mass.parse_hole, tries.split()):
        view = mass.after_shot(view, hole, any(hole in bar for bar in layout))
    mass_art.board(screen, grid)
    mass_art.hunt(screen, grid, view, 0, layout if shown else None, pin=int(shown))
