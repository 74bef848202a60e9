"""A page of trophies for each game, and then the tables and charts of what has been played."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.core.game import COMPUTERS, FRIEND, Game, opponent_option, sized_title, sized_variant, variant_parts
from game.core.jobs import Job
from game.core.text.translation import tr
from game.modes import rating
from game.play import names
from game.screens.common import widgets
from game.screens.common.widgets import Button, Paged
from game.screens.services import Services
from game.screens.statistics.history import open_history
from game.screens.statistics.trophies import TrophyPage
from game.storage.collections.matches import PAST
from game.storage.collections.results import MEDALS, OUTCOMES, STARS, Summary
from game.ui.box import Box
from game.ui.looks import Patch
from game.ui.screen import Screen
from game.ui.text import BODY, HEADING, SMALL, Text
from game.ui.theme import FADED_INK, INK

_Page = Callable[[Screen, Box], tuple[str, str]]


class Statistics(Paged):
    def __init__(self, services: Services) -> None:
        super().__init__(services.context)
        self.services = services
        self.trophy_pages: list[TrophyPage] = []

    def shown(self) -> None:
        self._fill_shelves()
        self.charts = [
            chart
            for game in self.services.profile.games
            for chart in self.services.screens_of(game).charts(_unaided_counts(self._played(game)))
        ]
        self.job = self._prepare()

    def outdated(self) -> None:
        self.shown()

    def _fill_shelves(self) -> None:
        profile, choices = self.services.profile, self.context.settings.choices
        self.results, days, today = profile.results(), profile.days(), self.services.host.today()
        self._sizes_played = {
            game.name: sorted({variant_parts(each.variant)[1] for each in self._played(game)})
            for game in profile.games
        }
        chosen = {game: choices[opponent_option(game)] for game in profile.games}
        chosen |= {trophies.game: trophies.chosen for trophies in self.trophy_pages}
        self.trophy_pages = [
            TrophyPage(game, prize, self.results, days[game.name], today, chosen[game])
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
        sheets: list[_Page] = [
            *(
                partial(self._draw_results, game, size_key)
                for game in self.services.profile.games
                for size_key in self._sizes_played[game.name]
            ),
            *(each.draw for each in self.charts),
        ]
        pager = self.pager(len(self.trophy_pages) + len(sheets))
        trophies = self.trophy_pages[self.page] if self.page < len(self.trophy_pages) else None
        title = tr("Stars") if trophies and trophies.prize == STARS else tr("Statistics")
        body = widgets.title_bar(screen, self, f"{title}: {trophies.game.title()}" if trophies else title)
        card, row = widgets.card_and_foot(body, *((760, 330) if screen.wide else (480, 520)))
        screen.draw("card", card, widgets.PAPER)
        if trophies:
            trophies.draw(screen, card.inset(10, 8) if card.h < 240 else card.inset(12))
        else:
            _draw_sheet(screen, card, sheets[self.page - len(self.trophy_pages)])
        button = Button("history", tr("Past matches"), partial(open_history, self.services))
        if trophies and self.services.profile.store.is_empty(PAST):
            play = partial(self.services.play, trophies.game)
            button = Button("play", tr("Play {game}", game=trophies.game.title()), play, "primary")
        widgets.foot(screen, row, [button], pager)

    def _played(self, game: Game) -> list[Summary]:
        return self.results.of_game(game.name)

    def _draw_results(self, game: Game, size_key: str, screen: Screen, box: Box) -> tuple[str, str]:
        """Only the opponents and the variants that have been played."""
        corner, words = self.services.screens_of(game).variants()
        variants = {sized_variant(word, size_key): name for word, name in words.items()}
        played = [each for each in self._played(game) if each.variant in variants]
        variants = {
            key: name for key, name in variants.items() if any(each.variant == key for each in played)
        }
        lines = [[corner, *variants.values()]]
        if len(variants) <= 2:
            lines = [[tr("Opponent"), *(f"{corner}: {name}" for name in variants.values())]]
        for opponent in (*COMPUTERS, FRIEND):
            if faced := [each for each in played if each.opponent == opponent]:
                tallies = (_tally(each for each in faced if each.variant == key) for key in variants)
                name = tr("Friend") if opponent == FRIEND else names.animal(opponent)
                lines.append([name, *("-".join(map(str, tally)) if any(tally) else "" for tally in tallies)])
        heading = tr("{game}: won, drawn, lost", game=sized_title(game, size_key))
        table = box.at_most(box.w, 52 * len(lines))
        draw_table(screen, table, heading, lines, 0.22 if len(variants) > 2 else 0.34)
        return heading, tr("Matches with help: {helped}.", helped=sum(result.helped for result in played))


def _draw_sheet(screen: Screen, card: Box, draw: _Page) -> None:
    title, rest = card.inset(12, 8).cut_top(40 if card.h > 240 else 24, 0)
    note, rest = rest.cut_bottom(56 if card.h > 240 else 32, 2)
    heading, remark = draw(screen, rest)
    screen.text("title", title, Text(heading, HEADING, bold=True), "subheading")
    screen.text("note", note, Text(remark, SMALL, FADED_INK))


def _tally(summaries: Iterable[Summary]) -> tuple[int, ...]:
    outcomes = [summary.outcome for summary in summaries]
    return tuple(map(outcomes.count, OUTCOMES))


def _unaided_counts(summaries: Iterable[Summary]) -> dict[str, list[int]]:
    """By variant, from the matches against the computer with no help."""
    counts: dict[str, list[int]] = {}
    for summary in summaries:
        if summary.opponent != FRIEND and not summary.helped:
            counts.setdefault(summary.variant, []).extend(summary.counts)
    return counts


def draw_table(
    screen: Screen, box: Box, title: str, lines: Sequence[Sequence[str]], first_share: float
) -> None:
    """The first line heads the columns, and the first cell of each line heads its row."""
    screen.element("table", box, "table", title)
    for row, (line, place) in enumerate(zip(lines, box.rows(len(lines), 0), strict=True)):
        name = f"table-{row}"
        screen.element(name, place, "row", "", parent="table")
        if row % 2:
            screen.draw(f"{name}:band", place, Patch((150, 104, 50, 34), 6))
        first, rest = place.inset(6, 0).cut_left(place.w * first_share, 0)
        for column, (text, cell) in enumerate(
            zip(line, (first, *rest.columns(len(line) - 1, 2)), strict=True)
        ):
            role = "columnheader" if not row else "cell" if column else "rowheader"
            words = Text(
                text,
                BODY if row else SMALL,
                INK if row else FADED_INK,
                not row or bool(column),
                0.5 * bool(column),
            )
            screen.text(f"{name}-{column}", cell, words, role, name)
