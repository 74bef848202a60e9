"""A month of the Daily. Any day that has come can be opened."""

from collections.abc import Callable
from functools import partial

from game.core import calendar
from game.core.text import translation
from game.core.text.translation import tr
from game.modes import daily
from game.puzzles import day
from game.screens.common import signs
from game.screens.services import Services
from game.storage.collections.puzzles import SOLVED
from game.ui.box import TOUCH, Box
from game.ui.looks import Outline, Patch, Slab
from game.ui.screen import Screen
from game.ui.text import BODY, HEADING, SMALL, Text
from game.ui.theme import FADED_INK, INK

_A_WEEK_FROM_MONDAY = calendar.days_of_month("2026-06-01")[:7]


class Calendar:
    def __init__(
        self, services: Services, date: str, kept: set[str], choose: Callable[[str], object]
    ) -> None:
        """It opens at the month of that date, which is the chosen one."""
        self._context, self._store, self._today = (
            services.context,
            services.profile.store,
            services.host.today(),
        )
        self._chosen, self._kept, self._choose = date, kept, choose
        self._open(calendar.first_of_month(date))

    def _open(self, month: str) -> None:
        self.month = month
        self._outcomes = {date: day.outcomes(self._store, date) for date in calendar.days_of_month(month)}

    def draw(self, screen: Screen, card: Box) -> None:
        screen.draw("calendar:board", card, Slab())
        turner, inside = card.inset(8, 6).cut_top(TOUCH, 2 if card.h < 300 else 8)
        self._draw_turner(screen, turner)
        heads, grid = inside.cut_top(18, 0)
        first = translation.first_weekday()
        for column, place in enumerate(heads.columns(7, 0)):
            weekday = translation.date(_A_WEEK_FROM_MONDAY[(first + column) % 7], "weekday")
            screen.draw(f"weekday{column}", place, Text(weekday, SMALL, FADED_INK, bold=True))
        blanks = (calendar.weekday(self.month) - first) % 7
        weeks = grid.rows(-(-(blanks + len(self._outcomes)) // 7), 0)
        opened: set[int] = set()
        for index, (date, outcomes) in enumerate(self._outcomes.items(), blanks):
            week, cell = index // 7, weeks[index // 7].columns(7, 0)[index % 7]
            self._draw_day(screen, cell, date, len(outcomes))
            if daily.FIRST_DAY <= date <= self._today:
                if not opened:
                    screen.element("days", grid, "grid", translation.date(self.month, "month"))
                if week not in opened:
                    opened.add(week)
                    screen.element(f"week{week}", weeks[week], "row", "", parent="days")
                played = " ".join(outcomes) or tr("Not played.")
                label = f"{translation.date(date)}, {daily.name_of(date)}. {played}"
                screen.element(
                    f"day-{date}", cell, "gridcell", label, partial(self._choose, date), f"week{week}"
                )

    def _draw_turner(self, screen: Screen, box: Box) -> None:
        before, box = box.cut_left(TOUCH)
        after, box = box.cut_right(TOUCH)
        screen.button(
            "month-before", before, "", partial(self._turn, -1), "dark", "previous", tr("Previous month")
        )
        screen.text(
            "month", box, Text(translation.date(self.month, "month"), HEADING, bold=True), "subheading"
        )
        screen.button("month-after", after, "", partial(self._turn, 31), "dark", "next", tr("Next month"))

    def _draw_day(self, screen: Screen, cell: Box, date: str, played: int) -> None:
        """It has a dot for each thing that was played, and a tick if it kept the streak."""
        name, disc = f"day-{date}", cell.square(0.9)
        has_come = daily.FIRST_DAY <= date <= self._today
        if date in self._kept:
            screen.draw(f"{name}:face", disc, Slab("brass", 99, 2))
            signs.seal(screen, f"{name}:seal", disc.square(0.36).moved(disc.w * 0.38, -disc.h * 0.34), SOLVED)
        elif has_come:
            screen.draw(f"{name}:face", disc, Patch((110, 66, 22, 30), 99, sunken=True))
        if date == self._chosen:
            screen.draw("chosen-day", disc.inset(-1), Outline(INK, 99, 2.5))
        number = Text(str(int(date[8:])), BODY if has_come else SMALL - 2, INK, has_come)
        screen.draw(f"{name}:text", disc.moved(0, -disc.h * 0.06 * bool(played)), number)
        dots = disc.middle(disc.w * 0.15 * played, disc.w * 0.15).moved(0, disc.h * 0.27)
        for at, place in enumerate(dots.columns(played, 0) if played else ()):
            screen.draw(f"{name}:dot{at}", place.square(0.72), Patch(INK, 99))

    def _turn(self, days: int) -> None:
        """To the month that is so many days from the first of this one."""
        month = calendar.first_of_month(calendar.days_later(self.month, days))
        if daily.FIRST_DAY <= month <= self._today:
            self._open(month)
            self._context.say(translation.date(month, "month"), shown=False)
        else:
            self._context.refuse(tr("There are no puzzles in that month."))
