"""Results as JSON. One key holds them all; another holds the latest, and is all the first release knows."""

from collections.abc import Sequence
from typing import Any

from game.core.appraisal import Rating
from game.core.fields import expect
from game.core.game import Game
from game.core.thinking import Thinking, in_steps
from game.storage.results import OPPONENTS, OUTCOMES, ResultLine, Results, Summary
from game.storage.store import Store

LATEST, LIFETIME = "results", "lifetime"
MOST_LATEST = 5000

_LINES_A_STEP = 200


def latest_lists(results: Results) -> list[list[Any]]:
    return [[line.id, *line.summary] for line in results.lines[-MOST_LATEST:]]


def lifetime_fields(results: Results) -> dict[str, Any]:
    """Most results share their summary with many others, so each summary is written once."""
    numbers: dict[Summary, int] = {}
    return {
        "lines": [
            [line.id, numbers.setdefault(line.summary, len(numbers)), line.played, *(line.rating or ())]
            for line in results.lines
        ],
        "summaries": list(numbers),
        "records": dict(results.records),
    }


def read_latest(fields: dict[str, Any], games: Sequence[Game]) -> Thinking[Results]:
    known: dict[str, Summary] = {}

    def read_line(line: Any) -> ResultLine:
        expect(isinstance(line, list) and line and type(line[0]) is str, LATEST)
        if (written := repr(line[1:])) not in known:
            known[written] = _summary(line[1:], games, LATEST)
        return ResultLine(line[0], known[written])

    expect(isinstance(fields.get(LATEST), list), LATEST)
    return Results((yield from in_steps(read_line, fields[LATEST], _LINES_A_STEP)))


def read_lifetime(fields: Any, games: Sequence[Game]) -> Thinking[Results]:
    expect(isinstance(fields, dict), LIFETIME)
    lines, written, records = (fields.get(name) for name in ("lines", "summaries", "records"))
    expect(isinstance(lines, list) and isinstance(written, list) and isinstance(records, dict), LIFETIME)
    expect(all(type(best) is int for best in records.values()), LIFETIME)
    summaries = yield from in_steps(lambda each: _summary(each, games, LIFETIME), written, _LINES_A_STEP)

    def read_line(line: Any) -> ResultLine:
        is_rated = _has_types(line, [str, int, str, int, int]) and all(0 <= each <= 100 for each in line[3:])
        expect((is_rated or _has_types(line, [str, int, str])) and 0 <= line[1] < len(summaries), LIFETIME)
        return ResultLine(line[0], summaries[line[1]], line[2], Rating(*line[3:]) if is_rated else None)

    return Results((yield from in_steps(read_line, lines, _LINES_A_STEP)), records)


def _summary(given: Any, games: Sequence[Game], name: str) -> Summary:
    expect(_has_types(given, [str, str, str, str, bool, list]), name)
    game_name, variant, opponent, outcome, helped, counts = given
    expect(opponent in OPPONENTS and outcome in OUTCOMES and all(type(each) is int for each in counts), name)
    expect(any(game.name == game_name and game.is_statistic(variant, counts) for game in games), name)
    return Summary(game_name, variant, opponent, outcome, helped, tuple(counts))


def _has_types(given: Any, types: list[type]) -> bool:
    return isinstance(given, list) and list(map(type, given)) == types


def loading(store: Store, games: Sequence[Game]) -> Thinking[Results]:
    latest = (yield from store.loading(LATEST, lambda fields: read_latest(fields, games))) or Results([])
    lifetime = (yield from store.loading(LIFETIME, lambda fields: read_lifetime(fields, games))) or Results(
        []
    )
    results = lifetime.followed_by(latest.lines)
    if results != lifetime and len(latest.lines) >= MOST_LATEST:
        # A tab of the first release drops the oldest line with its next match.
        store.save(LIFETIME, lifetime_fields(results))
    return results


def save(store: Store, results: Results) -> None:
    store.save(LIFETIME, lifetime_fields(results))
    if len(results.lines) > MOST_LATEST:
        store.mirror.hold(LATEST, LIFETIME)
    store.save(LATEST, {LATEST: latest_lists(results)})
