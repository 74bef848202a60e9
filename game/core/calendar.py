"""Dates as the game holds them: as text, such as 2026-12-25."""

from datetime import date, datetime, timedelta
from math import inf


def is_date(text: str) -> bool:
    try:
        date.fromisoformat(text)
    except ValueError:
        return False
    return text[4::3] == "--"  # It takes other spellings too, such as 20261225 and 2026-W52-5.


def day_number(day: str) -> int:
    return date.fromisoformat(day).toordinal()


def weekday(day: str) -> int:
    """0 is Monday."""
    return date.fromisoformat(day).weekday()


def days_later(day: str, days: int) -> str:
    return str(date.fromisoformat(day) + timedelta(days))


def seconds_between(earlier: str, later: str) -> float:
    """Each is a date, or a date and a time. A save may have neither, and that was long ago."""
    try:
        return (datetime.fromisoformat(later) - datetime.fromisoformat(earlier)).total_seconds()
    except ValueError:
        return inf


def first_of_month(day: str) -> str:
    return str(date.fromisoformat(day).replace(day=1))


def days_of_month(day: str) -> list[str]:
    return list(filter(is_date, (f"{day[:8]}{number:02}" for number in range(1, 32))))
