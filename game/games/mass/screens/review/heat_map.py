"""The review's picture: the chances on a grid."""

from game.core.moves import Step
from game.core.text.translation import tr
from game.core.verdict import Verdict
from game.games.mass.hunt import HunterView
from game.games.mass.screens import art
from game.screens.game_screens import Reviewed
from game.ui.box import Box
from game.ui.looks import Outline, Patch, Slab, Sprite
from game.ui.nodes import Look
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.theme import GOLD, INK, WHITE

KEY_HEIGHT = 32

_HEAT_STEPS = 16
_HIDDEN = (16, 56, 160)  # It stands out on every warmth.


def draw_heat_map(screen: Screen, area: Box, reviewed: Reviewed) -> None:
    match, steps, verdicts, current, secret = reviewed
    step, side = steps[current], min(area.w, area.h - KEY_HEIGHT)
    known, owner, slab = match.known_before(step), 1 - step.player, area.middle(side, side + KEY_HEIGHT)
    assert isinstance(known, HunterView)
    box, key = slab.cut_top(side, 0)
    grid = art.Grid("heat", box, known.size)
    screen.draw("heat:board", slab, Slab())
    art.drill(screen, grid)
    art.hunt(screen, grid, known, owner, None, owner, last_marked=False)
    if verdict := verdicts[current]:
        _draw_chances(screen, grid, known, verdict)
    for bar in secret or ():
        screen.draw(f"secret{bar}", grid.span(bar), Outline(_HIDDEN, grid.pitch * 0.28, 3))
    if secret:
        screen.element("secret", key, "img", f"{tr('Masses')}: {', '.join(map(known.size.bar_name, secret))}")
    _mark_moves(screen, grid, step, verdict)
    _draw_key(screen, key.inset(6, 0).moved(0, -7), bool(secret))


def _mark_moves(screen: Screen, grid: art.Grid, step: Step, verdict: Verdict | None) -> None:
    if verdict and verdict.better is not None:
        art.ring(screen, "better", grid, verdict.better)
    played = grid.cells[step.guess]
    screen.draw("played:light", played.square(1.12), Sprite("icon-last", WHITE))
    screen.draw("played", played.square(1.28), Sprite("icon-last", INK))


def _draw_key(screen: Screen, box: Box, with_masses: bool) -> None:
    entries: dict[str, list[Look]] = {
        tr("Chance of a hit"): [Patch(_colour(0.8), 3), Text("%", 11, bold=True)],
        tr("The guess"): [Sprite("icon-last", INK)],
        tr("A better one"): [Outline(INK, 99, 4), Outline(GOLD, 99, 2)],
    }
    if with_masses:
        entries[tr("Hidden mass")] = [Outline(_HIDDEN, 5, 2.5)]
    places = [place for line in box.rows(2, 0) for place in line.columns(2, 2)]
    for index, ((meaning, looks), place) in enumerate(zip(entries.items(), places, strict=False)):
        sign, words = place.inset(place.w * 0.04, 0).cut_left(15, 4)
        for layer, look in enumerate(looks):
            screen.draw(f"key{index}:{layer}", sign.square(), look)
        screen.draw(f"key{index}:text", words, Text(meaning, 13, align=0))


def _draw_chances(screen: Screen, grid: art.Grid, known: HunterView, verdict: Verdict) -> None:
    """Each hole's, in percent, before the move."""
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
    likeliest = sorted(chances, key=lambda hole: -chances[hole])[:5]
    listed = ", ".join(
        f"{known.size.hole_name(hole)} {_percent(chances[hole])}%" for hole in likeliest if chances[hole]
    )
    screen.element(
        "chart", grid.box, "img", tr("Chances before the move. The likeliest holes: {holes}", holes=listed)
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
