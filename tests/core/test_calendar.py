import calendar as standard
import datetime

from game.core import calendar


def test_weekdays_and_months_agree_with_the_standard_library():
    for year in (2026, 2028, 2100):
        for month in range(1, 13):
            days = calendar.days_of_month(f"{year}-{month:02}-15")
            assert len(days) == standard.monthrange(year, month)[1]
            assert list(map(calendar.weekday, days)) == [
                datetime.date.fromisoformat(day).weekday() for day in days
            ]


def test_months_turn_over_the_ends_of_a_year():
    assert calendar.first_of_month("2026-12-25", 1) == "2027-01-01"
    assert calendar.first_of_month("2026-01-31", -1) == "2025-12-01"
