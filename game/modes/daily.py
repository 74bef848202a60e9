"""The daily puzzles. What a date gives is a promise between players on every version: never change it."""

from typing import Any, NamedTuple

from game.code import rules as code
from game.core.dice import Dice
from game.core.thinking import Thinking
from game.mass import rules as mass
from game.match import GAMES, Match, Player
from game.profile.sitting import Sitting
from game.storage.store import Store, expect

KEY = "daily"
LEVEL = 3
MOST_DAYS = 10_000
_PAR_SEED = 1


class Score(NamedTuple):
    tries: int  # Guesses in Code, and misses in Mass.
    solved: bool
    helped: bool


# By game and date. None is a scored try that was begun.
Days = dict[str, dict[str, Score | None]]


def puzzle(game: str, date: str, name: str) -> Match:
    dice, players = Dice(0, f"daily {game} {date}"), (Player(name), Player("Daily", "master"))
    if game == "code":
        match = Match(code.Rules(10, 1, "counts"), players, first=1)
        match.play(f"hide {dice.pick(code.all_codes())}")
        return match
    while mass.touching(layout := tuple(sorted(dice.pick(mass.all_bars()) for _ in range(LEVEL)))):
        pass
    match = Match(mass.Rules((LEVEL,), sides=1), players)
    match.play(f"hide {mass.layout_name(layout)}")
    return match


def par(game: str, date: str) -> Thinking[int]:
    from game.profile.computer import guess

    match = puzzle(game, date, "")
    while not match.over:
        match.play((yield from guess(match.knowledge(0, 0), "master", _PAR_SEED)))
        yield
    return count(match)


def count(match: Match) -> int:
    """How a one-sided puzzle is scored: fewer is better."""
    known = match.knowledge(0, 1 - match.first if match.game == "code" else match.first)
    return len(known.turns) if isinstance(known, code.BreakerView) else known.misses


def identity(game: str, date: str) -> str:
    return f"daily-{game}-{date}"


def from_fields(fields: dict[str, Any]) -> Days:
    days: Days = {}
    for game in GAMES:
        expect(isinstance(fields.get(game), dict), KEY)
        days[game] = {}
        for date, score in fields[game].items():
            expect(is_date(date), KEY)
            expect(
                score is None or isinstance(score, list) and list(map(type, score)) == [int, bool, bool], KEY
            )
            days[game][date] = score and Score(*score)
    return days


def load(store: Store) -> Days:
    return store.load(KEY, from_fields) or {game: {} for game in GAMES}


def add(store: Store, new: Days) -> None:
    """A day's first score stands."""
    days = load(store)
    for game, scores in new.items():
        for date, score in scores.items():
            days[game][date] = days[game].get(date) or score
    store.save(KEY, {game: dict(list(scores.items())[-MOST_DAYS:]) for game, scores in days.items()})


def record(store: Store, sitting: Sitting) -> None:
    """Notes the score at the end, and before any guess that the day's try is taken."""
    match = sitting.match
    if is_date(sitting.date) and (match.over or not (count(match) or sitting.draft)):
        score = Score(count(match), match.winner == 0, sitting.helped) if match.over else None
        add(store, {match.game: {sitting.date: score}})


def streaks(scores: dict[str, Score | None], today: str) -> tuple[int, int]:
    """Days solved in a row: now, and at best. Only dates count, so a wrong clock loses nothing."""
    runs: list[list[int]] = []
    for day in sorted(_day_number(date) for date, score in scores.items() if score and score.solved):
        if runs and runs[-1][-1] == day - 1:
            runs[-1].append(day)
        else:
            runs.append([day])
    now, failed = _day_number(today), (score := scores.get(today)) and not score.solved
    # A run may lie a day ahead, after a flight to the west.
    live = [len(run) for run in runs if run[0] - 1 <= now <= run[-1] + (not failed)]
    return max(live, default=0), max(map(len, runs), default=0)


def is_date(text: str) -> bool:
    parts = text.split("-")
    return list(map(len, parts)) == [4, 2, 2] and all(part.isascii() and part.isdigit() for part in parts)


def _day_number(date: str) -> int:
    # This spares the page the datetime module. With years that begin in March, leap days come last.
    year, month, day = map(int, date.split("-"))
    year, month = divmod(year * 12 + month - 3, 12)
    return year * 365 + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day
