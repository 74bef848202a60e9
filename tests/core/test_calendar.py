import pytest

from game.core import calendar


@pytest.mark.parametrize(
    "text",
    ["", "2026-02-29", "2026-13-01", "2026-1-01", "20261225", "2026-W52-5", "2026-12-25 ", "２026-12-25"],
)
def test_only_a_real_date_in_the_one_spelling_is_a_date(text):
    assert calendar.is_date("2028-02-29") and not calendar.is_date(text)


@pytest.mark.parametrize(("month", "length"), [("2026-12", 31), ("2028-02", 29), ("2100-02", 28)])
def test_a_month_has_its_days(month, length):
    days = calendar.days_of_month(f"{month}-15")
    assert (days[0], days[-1], len(days)) == (f"{month}-01", f"{month}-{length}", length)
