"""One day as the leaf of a calendar, with its three things on it, beside the month where there is room."""

from functools import partial

from game.core.jobs import Job, finish
from game.core.text import translation
from game.core.text.translation import tr
from game.modes import daily, streaks
from game.play.saved import Kind
from game.puzzles import day, path, sources, stops
from game.puzzles.stops import DailySecret, GuidedGame, Stop
from game.screens.common import signs, widgets
from game.screens.common.context import BaseScene
from game.screens.common.widgets import Button
from game.screens.daily.calendar import Calendar
from game.screens.menus import continue_buttons, stop_buttons
from game.screens.services import Services
from game.storage.collections import settings
from game.ui.box import GAP, TOUCH, Box
from game.ui.screen import Screen
from game.ui.text import BODY, HEADING, SMALL, Text
from game.ui.theme import ALARM, CREAM, INK

_BESIDE_FROM = 700, 360  # The room in which the month lies beside the leaf.


class Daily(BaseScene):
    is_hub = True

    def __init__(self, services: Services) -> None:
        super().__init__(services.context)
        self.services, self._store = services, services.profile.store
        self._chosen = ""  # A past day. With none it is today's, also after midnight.
        self._shows_month = False  # In place of the leaf.

    @property
    def depth(self) -> int:
        return 1 + self._shows_month

    @property
    def date(self) -> str:
        return self._chosen or self.today

    def shown(self) -> None:
        profile, store = self.services.profile, self._store
        self.today, kept = self.services.host.today(), finish(streaks.kept_dates(store))
        self._streak = streaks.now_and_best(kept, self.today)
        self._things = day.things(store, self.date, self.today)
        self._calendar = Calendar(self.services, self.date, kept, self.turn_to)
        matches = (stops.of_match(saved) for saved in profile.unfinished() if saved.kind is Kind.DAILY)
        begun = [*matches, *(each for game in store.games for each, _ in sources.unfinished(store, game))]
        self._begun = {stop.id: stop for stop in begun if stop and stop.date and not stop.is_over(store)}
        self._skills: dict[str, int | None] = {}
        self.job = self._rate()

    def outdated(self) -> None:
        self.shown()

    def turn_to(self, date: str) -> None:
        is_there = daily.FIRST_DAY <= date <= self.today
        self._chosen, self._shows_month = date if is_there and date != self.today else "", False
        self.shown()
        self.context.clear_status()
        self.context.controls.release_focus()
        if date and not is_there:
            words = translation.date(date)
            self.context.refuse(
                tr("{date} has not come here yet. This is today's Daily.", date=words)
                if date > self.today
                else tr("There was no Daily on {date}. This is today's.", date=words)
            )
        elif date:
            self.context.say(f"{translation.date(date)}. {self._note()}", shown=False)

    def back(self) -> None:
        if self._shows_month:
            self._toggle_month()
        else:
            super().back()

    def _rate(self) -> Job[None]:
        for stop in self._things:
            if isinstance(stop, DailySecret):
                self._skills[stop.id] = yield from day.skill(day.scored_try(self.services.profile, stop))

    def build(self, screen: Screen) -> None:
        body = widgets.title_bar(screen, self, daily.name_of(self.date))
        has_month = screen.wide and body.w >= _BESIDE_FROM[0] and body.h >= _BESIDE_FROM[1]
        screen.topic, screen.intro = self.date, f"{daily.name_of(self.date)}. {self._note()}"
        if self._shows_month and not has_month:
            self._draw_month_alone(screen, body)
            return
        buttons = self._buttons(has_month)
        if screen.wide and body.h < _BESIDE_FROM[1]:
            leaf, side = body.at_most(760, body.h).inset(0, 3).cut_left(min(body.w * 0.62, 460), 12)
            stack, note = side.cut_bottom(len(buttons) * (TOUCH + 4) - 4, 4)
            self._draw_leaf(screen, leaf, with_note=False)
            colour = screen.theme.warning if self.context.refused else screen.theme.text
            screen.text("note", note, Text(self.context.news or self._note(), BODY, colour))
            for button, place in zip(buttons, stack.rows(len(buttons), 4), strict=True):
                button.draw(screen, place)
        else:
            column = body.at_most(440, 660)
            if has_month:
                column, month = body.at_most(1060, 600).columns(2, 28)
                self._calendar.draw(screen, month.inset(0, 4))
            row, leaf = column.inset(0, 4).cut_bottom(48, 10) if buttons else (column, column.inset(0, 4))
            self._draw_leaf(screen, leaf, with_note=True)
            widgets.foot(screen, row, buttons)
        screen.start = next(each.name for each in (*self._rows(), *buttons) if each.style == "primary")

    def _draw_month_alone(self, screen: Screen, body: Box) -> None:
        advice = tr("Press a past day to practise it. Only what you begin on the day counts for the streak.")
        if screen.wide:
            month, note = body.at_most(760, body.h).cut_left(min(body.w * 0.62, 460), 12)
        else:
            note, month = body.at_most(440, min(body.w, 440) + 160).cut_bottom(84, 12)
        self._calendar.draw(screen, month)
        streak, context = signs.streak_in_words(*self._streak), self.context
        widgets.message(screen, note.at_most(note.w, 140), streak, context.news or advice, context.refused)
        screen.start = f"day-{self.date}"

    def _draw_leaf(self, screen: Screen, box: Box, with_note: bool) -> None:
        binding, paper = signs.leaf(screen, "leaf", box, min(max(box.h * 0.14, 42), 70))
        streak, date = binding.inset(14, 0).moved(0, 2).cut_right(min(binding.w * 0.24, 90), 4)
        words = f"{translation.date(self.date, 'weekday')} · {translation.date(self.date)}"
        screen.text("date", date, Text(words, HEADING + 4 * (box.h > 300), CREAM, True, 0), "subheading")
        screen.element("streak", streak, "img", signs.streak_in_words(*self._streak))
        signs.streak(screen, "streak", streak.at_most(streak.w, 32), self._streak[0], CREAM)
        rest = paper.inset(10, 10 if with_note else 6)
        if with_note:
            note, rest = rest.cut_bottom(min(max(rest.h * 0.22, 62), 90), 6)
            colour = ALARM if self.context.refused else INK
            screen.text("note", note, Text(self.context.news or self._note(), SMALL + 1, colour))
        places = rest.at_most(rest.w, 112 * len(self._things)).rows(
            len(self._things), GAP if with_note else 4
        )
        for stop, button, place in zip(self._things, self._rows(), places, strict=True):
            button.draw(screen, place)
            if result := stop.result(self._store):
                signs.seal(screen, f"{button.name}:seal", Box(place.right - 22, place.y - 4, 26, 26), result)

    def _rows(self) -> list[Button]:
        rows, is_next = [], True
        for at, stop in enumerate(self._things):
            outcome = day.outcome(self._store, stop, self._skills.get(stop.id))
            is_open = not outcome or bool(self._chosen) and isinstance(stop, DailySecret)
            detail = outcome or (tr("You have begun.") if stop.id in self._begun else self._about(stop))
            style = "primary" if is_next and not outcome else "wood"
            kind = "daily" if isinstance(stop, DailySecret) else "trail"
            row = stop_buttons.button(f"{kind}-{stop.game.name}", stop, partial(self._open, at), style)
            label = f"{row.text}: {detail}"
            if isinstance(stop, DailySecret):
                verb = tr("Continue") if stop.id in self._begun else tr("Start") if is_open else tr("Result")
                label = f"{verb}: {row.text}. {detail}"
            unbroken = detail.replace(": ", ":\N{NO-BREAK SPACE}")
            rows.append(row._replace(label=label, detail=unbroken, icon="play" * is_open))
            is_next &= bool(outcome)
        return rows

    def _about(self, stop: Stop) -> str:
        if not isinstance(stop, DailySecret):
            return stop.about()
        pitch = stop.game.pitch(settings.defaults([stop.game]).choices)
        return f"{pitch} {tr('Par')}: {stop.game.daily_par}."

    def _note(self) -> str:
        store = self._store
        also = day.outcomes(store, self.date, but=[stop.id for stop in self._things])
        if self._chosen:
            note = tr("A past day is practice, and does not count for the streak.")
        elif all(stop.is_over(store) for stop in self._things):
            note = day.come_back(self.today)
        elif any(stop.result(store) for stop in self._things):
            note = tr("Your streak is safe for today.")
        elif self._streak[0]:
            note = tr("Solve any one of these to keep your streak.")
        else:
            note = tr("The same for everyone. Solve any one of these to begin a streak.")
        return " ".join((note, *also))

    def _buttons(self, has_month: bool) -> list[Button]:
        """When the leaf has nothing left to press, the last of these is the main one."""
        services, store, first = self.services, self._store, self._things[0].game
        buttons = [] if has_month else [Button("calendar", tr("Calendar"), self._toggle_month)]
        shown = [stop.id for stop in self._things]
        if left := [stop for stop in self._begun.values() if stop.id not in shown]:
            ask = partial(continue_buttons.ask_which, self.context, [self._way_back(stop) for stop in left])
            buttons.append(Button("finish", tr("Unfinished"), ask))
        if self._chosen:
            buttons.append(Button("today", tr("Today"), partial(self.turn_to, self.today)))
        elif day.counted(store, self.date):
            buttons.append(Button("share", tr("Share"), partial(services.share_day, self.date)))
        elif not left and not self._streak[1] and not path.has_played(store, first):
            guide = GuidedGame(first)
            buttons.append(Button("guide", guide.name(), partial(services.open_stop, guide)))
        if all(stop.is_over(store) for stop in self._things):
            buttons[-1] = buttons[-1]._replace(style="primary")
        return buttons

    def _way_back(self, stop: Stop) -> Button:
        press, date = partial(self.services.open_stop, stop), translation.date(stop.date)
        return continue_buttons.with_detail(stop.id, stop.name(), date, press)

    def _toggle_month(self) -> None:
        self._shows_month = not self._shows_month
        self.context.clear_status()
        self.context.controls.release_focus()

    def _open(self, at: int) -> None:
        """Midnight may have passed since the leaf was drawn."""
        services, today = self.services, self.services.host.today()
        stop = day.things(self._store, self._chosen or today, today)[at]
        saved = day.scored_try(services.profile, stop) if isinstance(stop, DailySecret) else None
        if saved and not self._chosen:
            services.show_result(saved)
        else:
            services.open_stop(stop)
