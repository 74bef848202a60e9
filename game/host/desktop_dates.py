"""Dates in the game's language, as the desktop's region writes it."""

import datetime
from contextlib import suppress

from babel import Locale, UnknownLocaleError
from babel.dates import format_date, format_skeleton


class DesktopDates:
    def __init__(self, language: str, preferred: list[str]) -> None:
        self._locale = Locale(language)
        for tag in reversed(preferred):
            with suppress(ValueError, UnknownLocaleError):
                locale = Locale.parse(tag.replace("-", "_"))
                self._locale = locale if locale.language == language else self._locale
        self.first_weekday = self._locale.first_week_day

    def words(self, date: str, form: str) -> str:
        try:
            day = datetime.datetime.fromisoformat(date)
        except ValueError:
            return date
        if form == "month":
            return format_skeleton("yMMMM", day, locale=self._locale)
        return format_date(day, "ccc" if form == "weekday" else "medium", self._locale)
