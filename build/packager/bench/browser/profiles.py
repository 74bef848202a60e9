"""Exports of made-up profiles, of any size."""

import datetime
import json
import random

from game.core.moves import Guess, Hide
from game.games.mass.size import LEVELS, STANDARD
from game.games.registry import GAMES
from game.storage.record_format import from_fields, to_fields


def export(results: int = 0, years: int = 0, matches: int = 0) -> str:
    """With a daily score of each game for every day of those years, up to yesterday."""
    chance = random.Random(0)
    outcomes = [["code", "counts", "easy", outcome, False, [5]] for outcome in ("won", "lost")]
    times = [f"{date}T12:00:{second:02}" for date in _days(results // 20 + 1) for second in range(20)]
    lines = [[f"{chance.getrandbits(52):x}", chance.randrange(2), time, 70, 50] for time in times[:results]]
    parts = {
        "settings": {"games": 1, "pace": "instant", "motion": "reduced"},
        "lifetime": {"summaries": outcomes, "lines": lines},
        "daily": {game.name: dict.fromkeys(_days(365 * years), (5, True, False)) for game in GAMES},
        "past": [_series(chance, date) for date in _days(matches)],
    }
    return json.dumps({"version": 2, "everything": parts})


def _days(count: int) -> list[str]:
    return [str(datetime.date.today() - datetime.timedelta(ago)) for ago in range(count, 0, -1)]


def _series(chance: random.Random, date: str) -> dict[str, object]:
    """The longest kind of match: every level of Mass, guessed at random."""
    fields = {
        "version": 1,
        "game": "mass",
        "rules": {"levels": list(LEVELS)},
        "players": ["A", "B"],
        "moves": [],
    }
    record, holes = from_fields(fields, GAMES), list(range(STANDARD.holes))
    while not (match := record.match).over:
        if match.hiding:
            chance.shuffle(holes)
            record = record.after(Hide(STANDARD.random_layout(LEVELS[match.stage], chance.choice)))
        else:
            record = record.after(Guess(holes[len(match.known.turns)]))
    return {**to_fields(record), "sitting": {"id": date, "date": date}}
