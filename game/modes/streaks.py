"""What has been played of each Daily, and the one streak that follows from it."""

import re
from collections.abc import Iterable

from game.core.calendar import day_number, is_date
from game.core.jobs import Job
from game.storage.collections import days
from game.storage.collections.puzzles import SOLVED_PUZZLES
from game.storage.store import Store

# Without "trail-" it is the puzzle of the day that earlier releases had.
_OF_A_DAY = re.compile(r"[a-z0-9]+-(?:trail-)?([0-9-]{10})")


def kept_dates(store: Store) -> Job[set[str]]:
    """Those of which anything was solved, other than as practice."""
    dates = set()
    for scores in (yield from days.loading(store)).values():
        dates |= {date for date, score in scores.items() if score and score.solved}
        yield
    found = map(_OF_A_DAY.fullmatch, store.load(SOLVED_PUZZLES))
    return dates | {each[1] for each in found if each and is_date(each[1])}


def played_on(store: Store, date: str) -> list[bool]:
    """For each thing of that Daily, whether it is over. The title asks this, and may load no puzzle."""
    return [
        *(
            bool(store.get(days.DAYS, days.name_of(game.name, date)))
            for game in store.games
            if game.daily_par
        ),
        *(
            bool(store.get(SOLVED_PUZZLES, f"{game.name}-trail-{date}"))
            for game in store.games
            if game.has_trails
        ),
    ]


def now_and_best(kept: Iterable[str], today: str) -> tuple[int, int]:
    """Days in a row: now, and at best. Only dates count, so a wrong clock loses nothing."""
    runs, now = _runs(kept), day_number(today)
    # Today may still be solved, and a run may lie a day ahead, after a flight to the west.
    live = [len(run) for run in runs if run[0] - 1 <= now <= run[-1] + 1]
    return max(live, default=0), max(map(len, runs), default=0)


def on(kept: Iterable[str], date: str) -> int:
    """As it stood at the end of that day."""
    day = day_number(date)
    return next((day - run[0] + 1 for run in _runs(kept) if day in run), 0)


def _runs(kept: Iterable[str]) -> list[list[int]]:
    runs: list[list[int]] = []
    for day in sorted(map(day_number, kept)):
        if runs and runs[-1][-1] == day - 1:
            runs[-1].append(day)
        else:
            runs.append([day])
    return runs
