"""Arithmetic on dates such as 2026-12-25. It spares the page the datetime module."""


def is_date(text: str) -> bool:
    parts = text.split("-")
    if list(map(len, parts)) != [4, 2, 2] or not (text.isascii() and "".join(parts).isdigit()):
        return False
    _, month, day = parts
    return "01" <= month <= "12" and ("01" <= day <= "28" or text in days_of_month(text))


def day_number(date: str) -> int:
    # With years that begin in March, leap days come last.
    year, month, day = map(int, date.split("-"))
    year, month = divmod(year * 12 + month - 3, 12)
    return year * 365 + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day


def weekday(date: str) -> int:
    """0 is Monday."""
    return (day_number(date) + 1) % 7


def first_of_month(date: str, months_later: int = 0) -> str:
    year, month = divmod(int(date[:4]) * 12 + int(date[5:7]) - 1 + months_later, 12)
    return f"{year:04}-{month + 1:02}-01"


def days_of_month(date: str) -> list[str]:
    length = day_number(first_of_month(date, 1)) - day_number(first_of_month(date))
    return [f"{date[:8]}{day:02}" for day in range(1, length + 1)]
