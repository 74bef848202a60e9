"""The list of past matches. A press on one opens its review."""

from functools import partial

from game.core.words import tr
from game.profile.sitting import MATCH, Sitting
from game.screens import names, widgets
from game.screens.result import Result
from game.screens.review import Review
from game.screens.widgets import Paged
from game.ui.box import GAP, TOUCH, Box
from game.ui.screen import Screen
from game.ui.text import BODY, SMALL, Text

_ROW = 52


class History(Paged):
    def shown(self) -> None:
        self.keys = self.context.saves.past_keys()
        self._loaded: dict[str, Sitting | None] = {}

    def storage_changed(self) -> None:
        self.shown()

    def build(self, screen: Screen) -> None:
        rest, row = widgets.card_and_foot(widgets.title_bar(screen, self, tr("Past matches")), 560, 640)
        each = max(int((rest.h + GAP) / (_ROW + GAP)), 1)
        pager = self.pager(-(-len(self.keys) // each))
        if not self.keys:
            screen.text(
                "none",
                rest,
                Text(tr("Finish a match, and it will be here to review."), BODY + 2, screen.theme.text),
            )
        for index, key in enumerate(self.keys[self.page * each :][:each]):
            if key not in self._loaded:
                self._loaded[key] = self.context.saves.past(key)
            if sitting := self._loaded[key]:
                place, rest = rest.cut_top(_ROW)
                self._draw_row(screen, f"past{index}", place, sitting)
        widgets.foot(screen, row, [], pager)

    def _draw_row(self, screen: Screen, name: str, box: Box, sitting: Sitting) -> None:
        context, match = self.context, sitting.match
        rival = next(
            (names.opponents()[each.computer] for each in match.players if each.computer), tr("Friend")
        )
        title = f"{names.game(match.game)} · {rival if sitting.kind == MATCH else names.kind(sitting.kind)}"
        details = [sitting.date, names.outcome(sitting)]
        if sitting.kind == MATCH:
            details.append("{}–{}".format(*match.scores[:: -1 if sitting.viewer else 1]))
        detail = " · ".join(filter(None, (*details, tr("With help") * sitting.helped)))
        more, box = box.cut_right(TOUCH, 6)
        screen.button(
            name, box, "", partial(self._review, sitting), label=f"{tr('Review')}: {title}, {detail}"
        )
        first, second = box.inset(12, 5).rows(2, 0)
        screen.draw(f"{name}:title", first, Text(title, BODY, bold=True, align=0))
        screen.draw(f"{name}:detail", second, Text(detail, SMALL, align=0))
        result = f"{tr('Result')}: {title}, {detail}"
        screen.button(
            f"{name}-result",
            more,
            "",
            lambda: context.open(Result(context, sitting)),
            "dark",
            "statistics",
            result,
        )
        screen.start = screen.start or name

    def _review(self, sitting: Sitting) -> None:
        self.context.open(Review(self.context, sitting))
