"""Before each level on a real board: how many masses to lay. Play waits until they are in place."""

from functools import partial

from game.core.moves import Hide
from game.core.text.translation import tr
from game.games.mass.rules import Rules
from game.games.mass.screens import art
from game.games.mass.screens.board import layout
from game.games.mass.size import measures
from game.screens.board.board import BoardScene
from game.ui.box import TOUCH, Box
from game.ui.looks import Slab
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.theme import INK


class RealBoardSetUp(BoardScene):
    def build(self, screen: Screen) -> None:
        view, rules = self.view, self.view.match.rules
        assert isinstance(rules, Rules)
        level = rules.levels[view.match.stage]
        plan = layout.arrange(screen, partial(self.draw_bar, screen), two_grids=False, dock_height=52)
        lay = (
            tr("Lay one mass on your board.")
            if level == 1
            else tr("Lay {count} masses on your board.", count=level)
        )
        advice = [tr("Take the old pins out.")] if view.match.stage else []
        advice += [f"{measures(rules.size)}."] if rules.size.key and not view.match.stage else []
        advice += [tr("Masses may not touch, not even at a corner.")] if level > 1 else []
        self.message(screen, plan.message, lay, " ".join(advice))
        self._draw_masses(screen, plan.large, rules, level)
        dock = plan.dock
        if view.correctable:
            correct, dock = dock.cut_left(max(dock.h, TOUCH), 6)
            self.correct_button(screen, correct)
        screen.button("ready", dock, tr("Ready"), partial(self.controller.send, Hide(None)), "primary")
        screen.start = "ready"

    def _draw_masses(self, screen: Screen, box: Box, rules: Rules, level: int) -> None:
        """Beside their number, and on no grid, so that they suggest no place."""
        pitch = min(box.w / 8.4, 56)
        slab = box.middle(pitch * (rules.size.bar + 4), pitch * (max(level * 1.3, 2) + 1))
        screen.draw("box", slab, Slab())
        number, rest = slab.inset(pitch * 0.6, 0).cut_left(pitch * 2.5, pitch * 0.3)
        screen.draw("count", number, Text(f"{level} ×", round(pitch * 1.5), INK, bold=True))
        rows = rest.middle(rest.w, pitch * 1.3 * level).rows(level, 0)
        for index, row in enumerate(rows):
            look = art.mass_look(rules.size.bar, self.view.match.turn)
            screen.draw(f"mass{index}", row.middle(row.w, pitch), look)
