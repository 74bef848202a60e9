"""A month of one game's daily puzzles. Any day that has come can be played."""

from functools import partial

from game.core import calendar
from game.core.game import Game
from game.core.text import translation
from game.core.text.translation import tr
from game.modes import daily
from game.modes.solo import score_in_words
from game.play.saved import Score
from game.screens.common import widgets
from game.screens.common.context import BaseScene
from game.screens.services import Services
from game.ui.box import TOUCH, Box
from game.ui.looks import Outline, Patch, Slab, Sprite
from game.ui.screen import Screen
from game.ui.text import BODY, HEADING, SMALL, Text
from game.ui.theme import FADED_INK, INK

_A_WEEK_FROM_MONDAY = calendar.days_of_month("2026-06-01")[:7]


class Calendar(BaseScene):
    def __init__(self, services: Services, game: Game) -> None:
        super().__init__(services.context)
        self.services, self.game = services, game
        self.month = calendar.first_of_month(services.host.today())

    def shown(self) -> None:
        self.today, self.scores = self.services.host.today(), self.services.profile.days()[self.game.name]

    def outdated(self) -> None:
        self.shown()

    def build(self, screen: Screen) -> None:
        body = widgets.title_bar(screen, self, f"{self.game.title()}: {tr('Calendar')}")
        if screen.wide:
            card, side = body.at_most(800, 420).cut_left(min(body.w * 0.58, 460), 14)
            turner, note = side.at_most(side.w, 200).cut_top(TOUCH, 12)
        else:
            turner, rest = body.at_most(440, min(body.w, 440) + 170).cut_top(TOUCH)
            note, card = rest.cut_bottom(84, 12)
        self._draw_turner(screen, turner)
        self._draw_month(screen, card)
        advice = tr(
            "Press a past day to practise its puzzle. Only a try on the day itself counts for the streak."
        )
        solved = sum(
            bool(score and score.solved) for date, score in self.scores.items() if date[:7] == self.month[:7]
        )
        count = tr("Solved in this month: {count}", count=solved)
        widgets.message(screen, note, count, self.context.news or advice, self.context.refused)
        screen.start = f"day-{self.today}"

    def _draw_turner(self, screen: Screen, box: Box) -> None:
        before, box = box.cut_left(TOUCH)
        after, box = box.cut_right(TOUCH)
        screen.button(
            "month-before", before, "", partial(self._turn, -1), "wood", "previous", tr("Previous month")
        )
        month = Text(translation.date(self.month, "month"), HEADING, screen.theme.text, bold=True)
        screen.text("month", box, month, "subheading")
        screen.button("month-after", after, "", partial(self._turn, 31), "wood", "next", tr("Next month"))

    def _draw_month(self, screen: Screen, card: Box) -> None:
        screen.draw("card", card, Slab())
        heads, grid = card.inset(8).cut_top(20, 2)
        first = translation.first_weekday()
        for column, place in enumerate(heads.columns(7, 0)):
            weekday = translation.date(_A_WEEK_FROM_MONDAY[(first + column) % 7], "weekday")
            screen.draw(f"weekday{column}", place, Text(weekday, SMALL, FADED_INK, bold=True))
        dates, blanks = calendar.days_of_month(self.month), (calendar.weekday(self.month) - first) % 7
        weeks = grid.rows(-(-(blanks + len(dates)) // 7), 0)
        opened: set[int] = set()
        for index, date in enumerate(dates, blanks):
            week, cell = index // 7, weeks[index // 7].columns(7, 0)[index % 7]
            self._draw_day(screen, cell, date)
            if daily.FIRST_DAY <= date <= self.today:
                if not opened:
                    screen.element("days", grid, "grid", translation.date(self.month, "month"))
                if week not in opened:
                    opened.add(week)
                    screen.element(f"week{week}", weeks[week], "row", "", parent="days")
                label = (
                    f"{translation.date(date)}, {daily.name_of(date)}. {self._outcome(self.scores.get(date))}"
                )
                screen.element(
                    f"day-{date}", cell, "gridcell", label, partial(self._play, date), f"week{week}"
                )

    def _draw_day(self, screen: Screen, cell: Box, date: str) -> None:
        name, score, disc = f"day-{date}", self.scores.get(date), cell.square(0.9)
        has_come = daily.FIRST_DAY <= date <= self.today
        if score and score.solved:
            screen.draw(f"{name}:face", disc, Slab("brass", 99, 2))
        elif has_come:
            screen.draw(f"{name}:face", disc, Patch((110, 66, 22, 30), 99, sunken=True))
        if date == self.today:
            screen.draw("today", disc.inset(-1), Outline(INK, 99, 2.5))
        screen.draw(
            f"{name}:text", disc, Text(str(int(date[8:])), BODY if has_come else SMALL - 2, INK, has_come)
        )
        if score:
            corner = disc.square(0.4).moved(disc.w * 0.36, disc.h * 0.34)
            screen.draw(f"{name}:badge", corner, Patch((14, 104, 66) if score.solved else FADED_INK, 99))
            screen.draw(
                f"{name}:mark", corner.inset(1), Sprite("icon-tick" if score.solved else "icon-close")
            )

    def _outcome(self, score: Score | None) -> str:
        return score_in_words(self.game, score) if score else tr("Not played.")

    def _turn(self, days: int) -> None:
        """To the month that is so many days from the first of this one."""
        month = calendar.first_of_month(calendar.days_later(self.month, days))
        if daily.FIRST_DAY <= month <= self.today:
            self.month = month
            self.context.say(translation.date(month, "month"), shown=False)
        else:
            self.context.refuse(tr("There are no puzzles in that month."))

    def _play(self, date: str) -> None:
        services = self.services
        services.start(
            daily.next_try(self.game, date, self.context.settings.name, services.profile, services.host)
        )
