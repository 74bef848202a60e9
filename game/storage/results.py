"""One line for each counted match. Statistics are derived from these, so that two lists can merge."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from game.core.fields import expect
from game.core.game import COMPUTERS, FRIEND, Game
from game.storage.store import Store

KEY = "results"
MOST_RESULTS = 5000
WON, DRAWN, LOST = OUTCOMES = ("won", "drawn", "lost")
OPPONENTS = (*COMPUTERS, FRIEND)


class ResultLine(NamedTuple):
    id: str
    game: str
    variant: str  # This and the counts are the game's own.
    opponent: str
    outcome: str  # For the person. Between two people, for Red.
    helped: bool
    counts: list[int]


def to_lists(results: Iterable[ResultLine]) -> list[list[Any]]:
    return [
        [each.id, each.game, each.variant, each.opponent, each.outcome, each.helped, each.counts]
        for each in results
    ]


def from_fields(fields: dict[str, Any], games: Sequence[Game]) -> list[ResultLine]:
    expect(isinstance(fields.get(KEY), list), KEY)
    by_name = {game.name: game for game in games}
    return [_from_list(line, by_name) for line in fields[KEY]]


def _from_list(line: Any, games: dict[str, Game]) -> ResultLine:
    expect(isinstance(line, list) and list(map(type, line)) == [str, str, str, str, str, bool, list], KEY)
    identity, game, variant, opponent, outcome, helped, counts = line
    expect(game in games and opponent in OPPONENTS and outcome in OUTCOMES, KEY)
    expect(all(type(count) is int for count in counts) and games[game].is_statistic(variant, counts), KEY)
    return ResultLine(identity, game, variant, opponent, outcome, helped, counts)


def load(store: Store, games: Sequence[Game]) -> list[ResultLine]:
    return store.load(KEY, lambda fields: from_fields(fields, games)) or []


def add(store: Store, games: Sequence[Game], new: Iterable[ResultLine]) -> None:
    merged = {result.id: result for result in load(store, games)}
    for result in new:
        merged.setdefault(result.id, result)
    store.save(KEY, {KEY: to_lists(merged.values())[-MOST_RESULTS:]})


def tally(results: Iterable[ResultLine]) -> tuple[int, ...]:
    outcomes = [result.outcome for result in results]
    return tuple(map(outcomes.count, OUTCOMES))


def streaks(results: Iterable[ResultLine]) -> tuple[int, int]:
    """Wins in a row against the computer: now, and at best."""
    now = best = 0
    for result in results:
        if result.opponent != FRIEND:
            now = now + 1 if result.outcome == WON else 0
            best = max(best, now)
    return now, best


def unaided_counts(results: Iterable[ResultLine]) -> dict[str, list[int]]:
    """By variant, from the matches against the computer with no help."""
    counts: dict[str, list[int]] = {}
    for result in results:
        if result.opponent != FRIEND and not result.helped:
            counts.setdefault(result.variant, []).extend(result.counts)
    return counts
