"""Hiding masses: for a level of a match, or for a friend's challenge."""

from collections.abc import Callable
from functools import partial

from game.core.game import HIDER, Solo
from game.core.moves import Hide
from game.core.text.translation import tr
from game.games.mass.drafts import LayoutDraft
from game.games.mass.rules import Rules
from game.games.mass.screens.board import layout
from game.games.mass.screens.board.arranging import Arranging
from game.games.mass.screens.menus.options import level_tile
from game.games.mass.size import LEVELS, Size
from game.play import names
from game.play.events import SetDraft
from game.screens.board.board import BoardScene
from game.screens.board.controller import MatchController
from game.screens.common import widgets
from game.screens.common.context import BaseScene, Context
from game.ui import form
from game.ui.screen import Screen


def challenge_row(context: Context, size: Size, send: Callable[[Solo], object]) -> form.Row:
    def hide(level: int) -> None:
        context.open(MassChoosing(context, Rules((level,), 1, size), send))

    levels = {level: level_tile(size, level) for level in LEVELS}
    return form.tiles("hide", tr("Hide masses"), levels, None, hide)._replace(name="hide-masses")


def _how() -> str:
    return tr("Drag a mass to move it, tap it to turn it, or shuffle.")


class MassPlacing(BoardScene):
    def __init__(self, controller: MatchController) -> None:
        super().__init__(controller)
        match, draft = self.view.match, self.view.progress.draft
        assert isinstance(match.rules, Rules)
        size, level = match.rules.size, match.rules.levels[match.stage]
        begun = draft.layout if isinstance(draft, LayoutDraft) else None
        self.arranging = Arranging(self.context, size, level, match.turn, begun, self._keep_draft)

    def shown(self) -> None:
        # A shuffled layout that was never touched must come back after a reload too.
        if self.view.progress.draft != self.arranging.draft:
            self._keep_draft()

    def key(self, key: str) -> bool:
        return self.arranging.key(key)

    def build(self, screen: Screen) -> None:
        view = self.view
        plan = layout.arrange(screen, partial(self.draw_bar, screen), two_grids=False, dock_height=52)
        if view.viewer is None:
            name = names.player(view, view.match.turn)
            prompt = tr("{name}: hide {masses}.", name=name, masses=view.stage_name)
        else:
            prompt = tr("Hide {masses}.", masses=view.stage_name)
        self.message(screen, plan.message, prompt, _how())
        self.arranging.draw(
            screen, plan.large, plan.dock, lambda: self.controller.send(Hide(self.arranging.layout))
        )
        # The page's contract lets a program press Enter for Play and again for Accept, on a first visit.
        screen.takes_enter_at_once = self._first_match and view.viewer is not None and not view.match.stage

    def _keep_draft(self) -> None:
        self.controller.send(SetDraft(self.arranging.draft))


class MassChoosing(BaseScene):
    def __init__(self, context: Context, rules: Rules, send: Callable[[Solo], object]) -> None:
        super().__init__(context)
        self._rules, self._send = rules, send
        self.arranging = Arranging(context, rules.size, rules.levels[0], HIDER, None, lambda: None)

    def key(self, key: str) -> bool:
        return self.arranging.key(key)

    def build(self, screen: Screen) -> None:
        context, prompt = self.context, tr("Hide masses for your friend.")
        plan = layout.arrange(
            screen,
            lambda area, _: widgets.title_bar(screen, self, tr("Challenge"), area),
            two_grids=False,
            dock_height=52,
        )
        widgets.message(screen, plan.message, prompt, context.news or _how(), context.refused)
        self.arranging.draw(screen, plan.large, plan.dock, self._accept)
        screen.intro = prompt

    def _accept(self) -> None:
        self._send(Solo(self._rules, self.arranging.layout))
