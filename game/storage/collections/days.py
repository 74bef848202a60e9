"""The scores of the daily puzzles."""

from collections.abc import Iterator, Sequence

from game.core.calendar import is_date
from game.core.game import Game
from game.core.jobs import Job
from game.core.text.parsing import expect
from game.play.saved import Score
from game.storage.collection import Collection, from_object
from game.storage.save_format import read_score
from game.storage.store import Store

Scores = dict[str, Score | None]  # By date. None is a scored try that was begun.


def name_of(game: str, date: str) -> str:
    return f"{game}/{date}"


def _read(name: str, score: object, games: Sequence[Game]) -> Score | None:
    game, _, date = name.partition("/")
    expect(is_date(date) and game in [each.name for each in games], "daily")
    return read_score(score, "daily")


def _better(one: Score | None, other: Score | None) -> Score | None:
    """So that no merge breaks a streak."""
    return min(filter(None, (one, other)), key=lambda score: score.rank, default=None)


def _by_game(entries: dict[str, Score | None], games: Sequence[Game]) -> dict[str, Scores]:
    found: dict[str, Scores] = {game.name: {} for game in games}
    for name, score in entries.items():
        game, _, date = name.partition("/")
        found[game][date] = score
    return found


def _unpack(part: object) -> Iterator[tuple[str, object]]:
    for game, scores in from_object(part):
        days = scores.items() if isinstance(scores, dict) else [("", scores)]
        yield from ((name_of(game, date), score) for date, score in days)


DAYS: Collection[Score | None] = Collection(
    "daily",
    _read,
    merge=_better,
    write=lambda score: score and list(score),
    group=lambda name: name[:-6].replace("/", "-"),  # A game's year.
    pack=_by_game,
    unpack=_unpack,
)


def loading(store: Store) -> Job[dict[str, Scores]]:
    return _by_game((yield from store.loading(DAYS)), store.games)
