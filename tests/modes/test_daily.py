import datetime

import pytest

from game.games.code.game import GAME as CODE
from game.games.mass.game import GAME as MASS
from game.modes import daily, streaks
from game.storage.record_format import move_texts

# The game, the date and the secret. Players on different versions compare these.
FROZEN = [
    (CODE, "2026-12-25", "6587"),
    (CODE, "2027-01-01", "7681"),
    (CODE, "2028-02-29", "2763"),
    (CODE, "2040-07-14", "4256"),
    (MASS, "2026-12-25", "B3-B6 D7-G7 I2-I5"),
    (MASS, "2027-01-01", "A9-D9 B3-B6 E5-H5"),
    (MASS, "2028-02-29", "B1-E1 B4-E4 B9-E9"),
    (MASS, "2040-07-14", "C4-F4 C6-F6 H4-H7"),
]


@pytest.mark.parametrize(("game", "date", "secret"), FROZEN)
def test_a_date_always_gives_the_same_puzzle(game, date, secret):
    assert move_texts(daily.puzzle(game, date, "")) == [f"hide {secret}"]


def days(first, count):
    start = datetime.date.fromisoformat(first)
    return [(start + datetime.timedelta(offset)).isoformat() for offset in range(count)]


@pytest.mark.parametrize(("game", "least"), [(CODE, 310), (MASS, 360)])
def test_a_year_of_puzzles_rarely_repeats(game, least):
    assert len({move_texts(daily.puzzle(game, date, ""))[0] for date in days("2027-01-01", 365)}) >= least


def test_a_streak_runs_over_month_ends_leap_days_and_centuries():
    for first in ("2027-06-01", "2099-06-01"):
        dates = days(first, 800)
        assert streaks.now_and_best(dates, dates[-1]) == (800, 800)


@pytest.mark.parametrize(
    ("today", "more", "streak"),
    [
        ("2027-01-03", [], 3),
        ("2027-01-04", [], 3),
        ("2027-01-05", [], 0),
        ("2027-01-02", [], 3),  # The clock went back a day.
        ("2027-01-04", ["2031-05-05", "1970-01-01"], 3),  # It was wrong, and is right again.
    ],
)
def test_a_streak_survives_clock_changes(today, more, streak):
    assert streaks.now_and_best(days("2027-01-01", 3) + more, today) == (
        streak,
        3,
    )
