"""The list of past matches. A press on one opens its review."""

from functools import partial

from game.core.game import sized_title
from game.core.jobs import Job, Meter, finish
from game.core.text import translation
from game.core.text.translation import tr
from game.modes import stakes
from game.modes.registry import mode_of
from game.play import standing
from game.play.saved import SavedMatch
from game.screens.common import progress, widgets
from game.screens.common.widgets import Paged
from game.screens.result.result import Result
from game.screens.result.review import Review
from game.screens.services import Services
from game.storage.collections.matches import PAST
from game.ui.box import TOUCH, Box
from game.ui.screen import Action, Screen
from game.ui.text import BODY, Text

_ROW = 52


def open_history(services: Services) -> None:
    def listing(_: Meter) -> Job[Action]:
        return partial(services.context.open, History(services, (yield from services.profile.past_names())))

    progress.begin(services.context, tr("Past matches"), tr("Gathering your matches…"), listing)


class History(Paged):
    def __init__(self, services: Services, names: list[str]) -> None:
        super().__init__(services.context)
        self.services, self.names = services, names
        self._loaded: dict[str, SavedMatch | None] = {}

    def outdated(self) -> None:
        self.names = finish(self.services.profile.past_names())

    def build(self, screen: Screen) -> None:
        rest, row = widgets.card_and_foot(widgets.title_bar(screen, self, tr("Past matches")), 560, 640)
        shown, pager = self.page_of(self.names, rest.room_for(_ROW))
        if not self.names:
            screen.text(
                "none",
                rest,
                Text(tr("Finish a match, and it will be here to review."), BODY + 2, screen.theme.text),
            )
        for index, key in enumerate(shown):
            if key not in self._loaded:
                self._loaded[key] = self.services.profile.open(PAST, key)
            place, rest = rest.cut_top(_ROW)
            if saved := self._loaded[key]:
                self._draw_row(screen, f"past{index}", place, saved)
            else:
                words = Text(tr("This match is damaged, and was set aside."), BODY, screen.theme.text)
                screen.text(f"damaged{index}", place, words)
        widgets.foot(screen, row, [], pager)

    def _draw_row(self, screen: Screen, name: str, box: Box, saved: SavedMatch) -> None:
        mode, match = mode_of(saved.kind), saved.record.match
        view = mode.view(saved)
        if mode.ordinary:
            own, other = standing.figures(match)[:: -1 if stakes.owner(saved) else 1]
            unit = f"{match.game.cost_name()}: " * standing.is_in_guesses(match)
            what, points = (
                mode.detail(saved),
                f"{unit}{own}–{other}" if match.traits.by_points and not match.gave_up else "",
            )
        else:
            what, points = mode.caption(saved), ""
        title = f"{sized_title(match.game, match.traits.size_key)} · {what}"
        detail = " · ".join(
            filter(None, (translation.date(saved.date), mode.outcome(view), points, *mode.remarks(saved)))
        )
        more, box = box.cut_right(TOUCH, 6)
        review = partial(self._open, Review if match.steps else Result, saved)
        label = f"{tr('Review')}: {title}, {detail}"
        widgets.list_button(screen, name, box, title, detail, review, label)
        result = f"{tr('Result')}: {title}, {detail}"
        screen.button(
            f"{name}-result",
            more,
            "",
            partial(self._open, Result, saved),
            "dark",
            "statistics",
            result,
        )
        screen.start = screen.start or name

    def _open(self, scene: type[Review | Result], saved: SavedMatch) -> None:
        if not self.services.withholds(saved):
            self.context.open(scene(self.services, saved))
