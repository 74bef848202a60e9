"""A shelf of trophies for each game, and then charts of what has been played."""

from collections.abc import Iterable
from functools import partial

from game.core.game import FRIEND, Game, opponent_option, sized_title, sized_variant, variant_parts
from game.core.jobs import Job, finish
from game.core.text.translation import tr
from game.modes import rating, streaks
from game.screens.common import widgets
from game.screens.common.widgets import Button, Paged
from game.screens.game_screens import Chart
from game.screens.services import Services
from game.screens.statistics.history import open_history
from game.screens.statistics.outcomes import OutcomesChart
from game.screens.statistics.trophies import TrophyPage
from game.storage.collections.matches import PAST
from game.storage.collections.results import MEDALS, STARS, Summary
from game.ui.box import Box
from game.ui.screen import Screen
from game.ui.text import HEADING, SMALL, Text
from game.ui.theme import FADED_INK

_TWO_CHARTS_FROM = 880


class Statistics(Paged):
    def __init__(self, services: Services) -> None:
        super().__init__(services.context)
        self.services = services
        self.trophy_pages: list[TrophyPage] = []

    def shown(self) -> None:
        kept = finish(streaks.kept_dates(self.services.profile.store))
        self._streak = streaks.now_and_best(kept, self.services.host.today())
        self._fill_shelves()
        self.charts = [chart for game in self.services.profile.games for chart in self._charts_of(game)]
        self.job = self._prepare()

    def outdated(self) -> None:
        self.shown()

    def _fill_shelves(self) -> None:
        profile, choices = self.services.profile, self.context.settings.choices
        self.results = profile.results()
        chosen = {game: choices[opponent_option(game)] for game in profile.games}
        chosen |= {trophies.game: trophies.chosen for trophies in self.trophy_pages}
        self.trophy_pages = [
            TrophyPage(game, prize, self.results, self._streak, chosen[game])
            for prize in (MEDALS, STARS)
            for game in profile.games
            if prize == MEDALS or any(each.toward == prize for each in self._played(game))
        ]
        self.context.changed = True

    def _prepare(self) -> Job[None]:
        for chart in self.charts:
            yield from chart.prepare()
        self.context.changed = True
        yield from rating.catching_up(self.services.profile, self._fill_shelves)

    def build(self, screen: Screen) -> None:
        across = 2 if screen.area.w >= _TWO_CHARTS_FROM else 1
        pager = self.pager(len(self.trophy_pages) + -(-len(self.charts) // across))
        trophies = self.trophy_pages[self.page] if self.page < len(self.trophy_pages) else None
        title = tr("Stars") if trophies and trophies.prize == STARS else tr("Statistics")
        body = widgets.title_bar(screen, self, f"{title}: {trophies.game.title()}" if trophies else title)
        card, row = widgets.card_and_foot(body, *((1040, 500) if screen.wide else (480, 600)))
        if trophies:
            screen.draw("card", card, widgets.PAPER)
            trophies.draw(screen, card.inset(10, 8) if card.h < 240 else card.inset(12 + 12 * (across > 1)))
        else:
            charts = self.charts[(self.page - len(self.trophy_pages)) * across :][:across]
            sheets = card.at_most(700 * len(charts), card.h).columns(len(charts), 16)
            for prefix, sheet, chart in zip(("", "second-"), sheets, charts, strict=False):
                _draw_sheet(screen, prefix, sheet, chart)
        button = Button("history", tr("Past matches"), partial(open_history, self.services))
        if trophies and self.services.profile.store.is_empty(PAST):
            play = partial(self.services.play, trophies.game)
            button = Button("play", tr("Play {game}", game=trophies.game.title()), play, "primary")
        widgets.foot(screen, row, [button], pager)

    def _played(self, game: Game) -> list[Summary]:
        return self.results.of_game(game.name)

    def _charts_of(self, game: Game) -> list[Chart]:
        screens, played = self.services.screens_of(game), self._played(game)
        outcomes = (
            OutcomesChart(
                sized_title(game, size_key),
                {sized_variant(word, size_key): name for word, name in screens.variants().items()},
                played,
            )
            for size_key in sorted({variant_parts(each.variant)[1] for each in played})
        )
        return [*outcomes, *screens.charts(_unaided_counts(played))]


def _draw_sheet(screen: Screen, prefix: str, card: Box, chart: Chart) -> None:
    screen.draw(f"{prefix}card", card, widgets.PAPER)
    title, rest = card.inset(12, 8).cut_top(40 if card.h > 240 else 24, 0)
    note, rest = rest.cut_bottom(56 if card.h > 240 else 32, 2)
    first = len(screen.nodes)
    heading, remark = chart.draw(screen, prefix, rest)
    screen.text(f"{prefix}title", title, Text(heading, HEADING, bold=True), "subheading")
    screen.nodes.insert(first, screen.nodes.pop())  # A screen reader meets the heading before its chart.
    screen.text(f"{prefix}note", note, Text(remark, SMALL, FADED_INK))


def _unaided_counts(summaries: Iterable[Summary]) -> dict[str, list[int]]:
    """By variant, from the matches against the computer with no help."""
    counts: dict[str, list[int]] = {}
    for summary in summaries:
        if summary.opponent != FRIEND and not summary.helped:
            counts.setdefault(summary.variant, []).extend(summary.counts)
    return counts
