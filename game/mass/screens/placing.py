"""Hiding masses: for a level of a match, or for a friend's challenge."""

from collections.abc import Callable
from functools import partial

from game.core.words import tr
from game.mass import rules as mass
from game.mass.screens import layout as mass_layout
from game.mass.screens.arranging import Arranging
from game.screens import names, widgets
from game.screens.board import AtTable
from game.screens.context import Context
from game.screens.director import Table
from game.screens.scene import Scene
from game.ui.screen import Screen


def _how() -> str:
    return tr("Drag a mass to move it, tap it to turn it, or shuffle.")


class MassPlacing(AtTable):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        match = self.sitting.match
        assert isinstance(match.rules, mass.Rules)
        level = match.rules.levels[match.stage]
        self.arranging = Arranging(self.context, level, match.turn, self.sitting.draft, self._drafted)
        self.sitting.draft = self.arranging.text

    def shown(self) -> None:
        if not self.context.saves.is_overtaken(self.sitting.slot):
            self.table.save()

    def key(self, key: str) -> bool:
        return self.arranging.key(key)

    def build(self, screen: Screen) -> None:
        sitting = self.sitting
        plan = mass_layout.arrange(screen, partial(self.bar, screen), two_grids=False, dock_height=52)
        name = names.player(sitting, sitting.match.turn)
        prompt = (
            tr("Hide your masses.")
            if sitting.viewer is not None
            else tr("{name}: hide your masses.", name=name)
        )
        self.message(screen, plan.message, f"{names.stage(sitting, sitting.stage)}. {prompt}", _how())
        self.arranging.draw(screen, plan.large, plan.dock, lambda: self.table.hide(self.arranging.text))

    def _drafted(self, text: str) -> None:
        self.sitting.draft = text
        self.table.save()


class MassChoosing(Scene):
    def __init__(self, context: Context, level: int, chosen: Callable[[str], object]) -> None:
        super().__init__(context)
        self._chosen = chosen
        self.arranging = Arranging(context, level, 1, "", lambda _: None)

    def key(self, key: str) -> bool:
        return self.arranging.key(key)

    def build(self, screen: Screen) -> None:
        context, prompt = self.context, tr("Hide masses for your friend.")
        plan = mass_layout.arrange(
            screen,
            lambda area, _: widgets.title_bar(screen, self, tr("Challenge"), area),
            False,
            dock_height=52,
        )
        widgets.message(screen, plan.message, prompt, context.news or _how(), context.refused)
        self.arranging.draw(screen, plan.large, plan.dock, lambda: self._chosen(self.arranging.text))
        screen.intro = prompt
