"""Hiding masses: for a level of a match, or for a friend's challenge."""

from collections.abc import Callable
from functools import partial

from game.rules import mass
from game.scenes import chrome, mass_layout, names
from game.scenes.at_table import AtTable
from game.scenes.context import Context
from game.scenes.mass_arranging import Arranging
from game.scenes.scene import Scene
from game.scenes.table import Table
from game.ui.screen import Screen
from game.words import tr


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
            lambda area, _: chrome.title_bar(screen, self, tr("Challenge"), area),
            False,
            dock_height=52,
        )
        chrome.message(screen, plan.message, prompt, context.news or _how(), context.refused)
        self.arranging.draw(screen, plan.large, plan.dock, lambda: self._chosen(self.arranging.text))
        screen.intro = prompt
