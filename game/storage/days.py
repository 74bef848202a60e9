"""The scores of the daily puzzles, and the streaks that follow from them."""

from collections.abc import Sequence
from typing import Any

from game.core.calendar import day_number, is_date
from game.core.fields import expect
from game.core.game import Game
from game.core.thinking import Thinking, finish, in_steps
from game.play.saved import Score
from game.storage.store import Store

KEY = "daily"
MOST_DAYS = 10_000

_DAYS_A_STEP = 200


# By game and date. None is a scored try that was begun.
Days = dict[str, dict[str, Score | None]]


def to_fields(days: Days) -> dict[str, Any]:
    return {
        game: {
            date: [score.cost, score.solved, score.helped] if score else None
            for date, score in sorted(scores.items())[-MOST_DAYS:]
        }
        for game, scores in days.items()
    }


def reading(fields: dict[str, Any], games: Sequence[Game]) -> Thinking[Days]:
    # A game may be newer than the value, but a value with no game at all is damaged.
    expect(any(game.name in fields for game in games), KEY)
    days = {}
    for game in games:
        expect(isinstance(given := fields.get(game.name, {}), dict), KEY)
        days[game.name] = dict((yield from in_steps(_day, list(given.items()), _DAYS_A_STEP)))
    return days


def _day(entry: tuple[str, Any]) -> tuple[str, Score | None]:
    date, score = entry
    expect(is_date(date), KEY)
    return date, read_score(score, KEY)


def read_score(given: Any, name: str) -> Score | None:
    expect(given is None or isinstance(given, list) and list(map(type, given)) == [int, bool, bool], name)
    return Score(*given) if given else None


def loading(store: Store, games: Sequence[Game]) -> Thinking[Days]:
    stored = yield from store.loading(KEY, lambda fields: reading(fields, games))
    return stored or {game.name: {} for game in games}


def merged(own: Days, other: Days) -> Days:
    """A day's first score stands."""
    return {
        game: scores | {date: scores.get(date) or score for date, score in other.get(game, {}).items()}
        for game, scores in own.items()
    }


def add(store: Store, games: Sequence[Game], new: Days) -> None:
    own = finish(loading(store, games))
    if (days := merged(own, new)) != own:
        store.save(KEY, to_fields(days))


def streaks(scores: dict[str, Score | None], today: str) -> tuple[int, int]:
    """Days solved in a row: now, and at best. Only dates count, so a wrong clock loses nothing."""
    runs = _runs(scores)
    now, score = day_number(today), scores.get(today)
    grace = 0 if score and not score.solved else 1  # Today may still be solved.
    # A run may lie a day ahead, after a flight to the west.
    live = [len(run) for run in runs if run[0] - 1 <= now <= run[-1] + grace]
    return max(live, default=0), max(map(len, runs), default=0)


def streak_on(scores: dict[str, Score | None], date: str) -> int:
    """As it stood with that day's puzzle played."""
    day = day_number(date)
    return next((day - run[0] + 1 for run in _runs(scores) if day in run), 0)


def _runs(scores: dict[str, Score | None]) -> list[list[int]]:
    runs: list[list[int]] = []
    for day in sorted(day_number(date) for date, score in scores.items() if score and score.solved):
        if runs and runs[-1][-1] == day - 1:
            runs[-1].append(day)
        else:
            runs.append([day])
    return runs
