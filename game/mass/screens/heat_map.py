"""The review's picture: the chances on a grid."""

from game.core.rules import Step
from game.core.verdict import Verdict
from game.core.words import tr
from game.mass.hunt import HunterView
from game.mass.screens import art
from game.ui.box import Box
from game.ui.looks import Patch, Sprite
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.theme import INK, WHITE

_HEAT_STEPS = 16


def draw_heat_map(screen: Screen, box: Box, known: HunterView, step: Step, verdict: Verdict | None) -> None:
    """Each hole's chance in percent, before the move. The move is framed, and a better one ringed."""
    grid, owner = art.Grid("heat", box, known.size), 1 - step.player
    art.board(screen, grid)
    art.hunt(screen, grid, known, owner, None, owner, last_marked=False)
    if not verdict:
        return
    chances = {hole: verdict.chances[hole] for hole in known.untried}
    most = max(chances.values())
    for hole, chance in chances.items():
        if chance:
            heat, cell = (
                round(_HEAT_STEPS * chance / most) / _HEAT_STEPS,
                grid.cells[hole].inset(grid.pitch * 0.04),
            )
            screen.draw(f"heat{hole}", cell, Patch(_colour(heat), grid.pitch * 0.2))
            figure = Text(_percent(chance), grid.pitch * 0.42, INK, bold=True)
            screen.draw(f"heat{hole}:chance", cell.inset(-2), figure)
    if verdict.better is not None:
        art.ring(screen, "better", grid, verdict.better)
    played = grid.cells[step.guess]
    screen.draw("played:light", played.square(1.12), Sprite("icon-last", WHITE))
    screen.draw("played", played.square(1.28), Sprite("icon-last", INK))
    likeliest = sorted(chances, key=lambda hole: -chances[hole])[:5]
    listed = ", ".join(
        f"{known.size.hole_name(hole)} {_percent(chances[hole])}%" for hole in likeliest if chances[hole]
    )
    screen.element(
        "chart", box, "img", tr("Chances before the move. The likeliest holes: {holes}", holes=listed)
    )


def _percent(chance: float) -> str:
    return "100" if chance == 1 else str(min(max(round(100 * chance), 1), 99))


def _colour(heat: float) -> tuple[int, ...]:
    """From cream through gold to coral: always light enough for dark figures."""
    return (
        round(254 - 10 * heat),
        round(246 - 44 * heat - 98 * heat**3),
        round(222 - 250 * heat + 96 * heat**3),
    )
