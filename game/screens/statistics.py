"""Each game's results and streaks, and the charts that games add."""

from collections.abc import Callable
from functools import partial

from game.core.game import Game
from game.core.thinking import Thinking
from game.core.words import tr
from game.play import names
from game.screens import columns, widgets
from game.screens.history import History
from game.screens.services import Services
from game.screens.widgets import Button, Paged
from game.storage import days, results
from game.ui.box import Box
from game.ui.screen import Screen
from game.ui.text import HEADING, SMALL, Text
from game.ui.theme import FADED_INK

_Page = Callable[[Screen, Box], tuple[str, str]]


class Statistics(Paged):
    def __init__(self, services: Services) -> None:
        super().__init__(services.context)
        self.services = services

    def shown(self) -> None:
        profile = self.services.profile
        self.results, self.days = profile.results(), profile.days()
        self.charts = [
            chart
            for game in profile.games
            for chart in self.services.screens_of(game).charts(results.unaided_counts(self._played(game)))
        ]
        self.job = self._prepare_charts()

    def outdated(self) -> None:
        self.shown()

    def build(self, screen: Screen) -> None:
        card, row = widgets.card_and_foot(widgets.title_bar(screen, self, tr("Statistics")), 620, 400)
        tables = [partial(self._draw_results, game) for game in self.services.profile.games]
        pages: list[_Page] = [*tables, *(chart.draw for chart in self.charts)]
        pager = self.pager(len(pages))
        screen.draw("card", card, widgets.PAPER)
        title, rest = card.inset(12, 8).cut_top(34 if card.h > 240 else 24, 0)
        note, rest = rest.cut_bottom(56 if card.h > 240 else 32, 2)
        heading, remark = pages[self.page](screen, rest)
        screen.text("title", title, Text(heading, HEADING, bold=True), "subheading")
        screen.text("note", note, Text(remark, SMALL, FADED_INK))
        past = Button("history", tr("Past matches"), lambda: self.context.open(History(self.services)))
        widgets.foot(screen, row, [past], pager)

    def _prepare_charts(self) -> Thinking[None]:
        for chart in self.charts:
            yield from chart.prepare()

    def _played(self, game: Game) -> list[results.Summary]:
        return self.results.of_game(game.name)

    def _draw_results(self, game: Game, screen: Screen, box: Box) -> tuple[str, str]:
        played = self._played(game)
        corner, variants = self.services.screens_of(game).variants()
        lines = [[corner, *variants.values()]]
        for opponent, name in names.opponents().items():
            tallies = (
                results.tally(
                    each for each in played if each.variant == variant and each.opponent == opponent
                )
                for variant in variants
            )
            lines.append([name, *("-".join(map(str, tally)) if any(tally) else "–" for tally in tallies)])
        heading = tr("{game}: won, drawn, lost", game=game.title())
        columns.draw_table(screen, box, heading, lines, 0.22 if len(variants) > 2 else 0.34)
        now, best = self.results.streaks(game.name)
        streak, best_streak = days.streaks(self.days[game.name], self.services.host.today())
        return heading, tr(
            "Wins in a row: {now} (best {best}). Daily streak: {days} (best {most_days}). Matches with "
            "help: {helped}.",
            now=now,
            best=best,
            days=streak,
            most_days=best_streak,
            helped=sum(result.helped for result in played),
        )
