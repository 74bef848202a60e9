"""The streaks that follow from the scores of the daily puzzles."""

from game.core.calendar import day_number
from game.storage.collections.days import Scores


def now_and_best(scores: Scores, today: str) -> tuple[int, int]:
    """Days solved in a row: now, and at best. Only dates count, so a wrong clock loses nothing."""
    runs = _runs(scores)
    now, score = day_number(today), scores.get(today)
    grace = 0 if score and not score.solved else 1  # Today may still be solved.
    # A run may lie a day ahead, after a flight to the west.
    live = [len(run) for run in runs if run[0] - 1 <= now <= run[-1] + grace]
    return max(live, default=0), max(map(len, runs), default=0)


def on(scores: Scores, date: str) -> int:
    """As it stood with that day's puzzle played."""
    day = day_number(date)
    return next((day - run[0] + 1 for run in _runs(scores) if day in run), 0)


def _runs(scores: Scores) -> list[list[int]]:
    runs: list[list[int]] = []
    for day in sorted(day_number(date) for date, score in scores.items() if score and score.solved):
        if runs and runs[-1][-1] == day - 1:
            runs[-1].append(day)
        else:
            runs.append([day])
    return runs
