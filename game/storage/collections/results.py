"""One line for each counted match, for good. Statistics and medals are derived from these."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from game.core.appraisal import Rating
from game.core.game import COMPUTERS, FRIEND, Game
from game.core.jobs import Job
from game.core.text.parsing import expect, has_types
from game.storage import identity
from game.storage.collection import Collection, Entries, Part, from_list, spread
from game.storage.store import Store

WON, DRAWN, LOST = OUTCOMES = ("won", "drawn", "lost")
OPPONENTS = (*COMPUTERS, FRIEND)
MEDALS, STARS, STATISTICS = PRIZES = ("medals", "stars", "statistics")  # All count in the statistics.
WINS_FOR_A_MEDAL, WINS_FOR_THE_STARS = 3, (1, 3, 10)

_PART = "lifetime"


class Summary(NamedTuple):
    game: str
    variant: str  # This and the counts are the game's own.
    opponent: str
    outcome: str  # For the device's owner.
    helped: bool
    counts: tuple[int, ...]
    toward: str = MEDALS  # Every result of format version 1 was, so it is written only if it is not.


class ResultLine(NamedTuple):
    id: str
    summary: Summary
    stamp: str = ""
    rating: Rating | None = None  # Of the player whose outcome it is, once it has been worked out.

    @property
    def name(self) -> str:
        return f"{identity.root(self.id)}/{_digest(self.summary)}"


class Results(NamedTuple):
    lines: list[ResultLine]  # The oldest first.
    best_runs: Mapping[str, int] = {}

    def of_game(self, game: str) -> list[Summary]:
        return [line.summary for line in self.lines if line.summary.game == game]

    def streaks(self, game: str) -> tuple[int, int]:
        """Wins in a row against the computer: now, and at best."""
        now, best = 0, self.best_runs.get(game, 0)
        for summary in self.of_game(game):
            if summary.opponent != FRIEND:
                now = now + 1 if summary.outcome == WON else 0
                best = max(best, now)
        return now, best


@cache
def _digest(summary: Summary) -> str:
    return identity.digest(summary[:6])


def _read(name: str, line: Any, games: Sequence[Game]) -> ResultLine:
    is_rated = has_types(line, [str, list, str, int, int]) and min(line[3:]) >= 0 and max(line[3:]) <= 100
    expect((is_rated or has_types(line, [str, list, str])) and identity.STAMP.fullmatch(line[2]), _PART)
    expect(has_types((summary := line[1])[:6], [str, str, str, str, bool, list]), _PART)
    expect({int}.issuperset(map(type, summary[5])), _PART)
    (game,) = (each for each in games if each.name == summary[0])
    checked = _checked((*summary[:5], tuple(summary[5]), *summary[6:]), game.is_statistic)
    return ResultLine(line[0], checked, line[2], Rating(*line[3:]) if is_rated else None)


@cache
def _checked(given: tuple[Any, ...], is_statistic: Callable[[str, list[int]], bool]) -> Summary:
    """Most results share their summary with many others."""
    _, variant, opponent, outcome, _, counts, toward = summary = Summary(*given)
    expect(toward in PRIZES, _PART)
    expect(opponent in OPPONENTS and outcome in OUTCOMES and is_statistic(variant, list(counts)), _PART)
    return summary


def _write(line: ResultLine) -> Any:
    summary = [*line.summary[:5], list(line.summary.counts)]
    if line.summary.toward != MEDALS:
        summary.append(line.summary.toward)
    return [line.id, summary, line.stamp, *(line.rating or ())]


def _merge(one: ResultLine, other: ResultLine) -> ResultLine:
    rating = max(filter(None, (one.rating, other.rating)), default=None)
    summary = min(one.summary, other.summary)  # A medal that either has brought stays.
    return ResultLine(min(one.id, other.id), summary, max(one.stamp, other.stamp), rating)


def _pack(entries: Entries, games: Sequence[Game]) -> Any:
    numbered: dict[str, tuple[int, Any]] = {}
    lines = [
        [match_id, numbered.setdefault(repr(summary), (len(numbered), summary))[0], *rest]
        for _, (match_id, summary, *rest) in sorted(entries.items(), key=lambda each: (each[1][2], each[0]))
    ]
    return {"lines": lines, "summaries": [summary for _, summary in numbered.values()]}


def _unpack(part: Any) -> Iterator[tuple[str, Any]]:
    summaries = dict(enumerate(part["summaries"]))
    for name, line in from_list(part["lines"]):
        is_numbered = isinstance(line, list) and len(line) > 1 and type(line[1]) is int
        yield name, [line[0], summaries.get(line[1]), *line[2:]] if is_numbered else line


def _read_run(game: str, length: Any, games: Sequence[Game]) -> int:
    expect(type(length) is int, "records")
    return int(length)


RESULTS = Collection(
    "results", _read, _write, _merge, Part(_PART, _pack, _unpack), spread, lambda line: line.name
)
# By game, the most wins in a row before a merge that put a loss among them.
BEST_RUNS = Collection("best-runs", _read_run, int, max, Part(f"{_PART}.records"))
# The few results that brought a medal nearer, so that a result's screen need not read all the others.
MILESTONES = Collection("milestones", _read, _write, _merge, name_of=RESULTS.name_of)


def in_order(lines: Mapping[str, ResultLine]) -> list[ResultLine]:
    return [lines[name] for _, name in sorted((line.stamp, name) for name, line in lines.items())]


def loading(store: Store) -> Job[Results]:
    return Results(in_order((yield from store.loading(RESULTS))), dict(store.load(BEST_RUNS)))


def add(store: Store, line: ResultLine) -> None:
    with store.batch():
        store.put(RESULTS, line.name, line)
        note_milestones(store, milestones(store, line))


def milestones(store: Store, *more: ResultLine) -> list[ResultLine]:
    if not store.load(MILESTONES) and not store.is_empty(RESULTS):  # They were set aside.
        note_milestones(store, in_order(store.load(RESULTS)))
    return in_order(store.load(MILESTONES) | {line.name: line for line in more})


def note_milestones(store: Store, lines: Sequence[ResultLine]) -> None:
    """For each opponent: the first match, the first wins with and without help, and each new best skill."""
    seen: Counter[tuple[str, str, str, bool, str]] = Counter()
    skills: dict[tuple[str, str], int] = {}
    kept = {}
    for line in lines:
        game, _, opponent, outcome, helped, _, toward = line.summary
        seen[kind := (game, opponent, outcome, helped, toward)] += 1
        skill = line.rating.skill if line.rating and not helped and toward == MEDALS else 0
        wins = max(WINS_FOR_THE_STARS) if toward == STARS else WINS_FOR_A_MEDAL
        if skill > skills.get((game, opponent), 0):
            skills[game, opponent], kept[line.name] = skill, line
        elif seen[kind] <= (wins if outcome == WON else 1):
            kept[line.name] = line
    with store.batch():
        for name in store.load(MILESTONES).keys() - kept.keys():
            store.remove(MILESTONES, name)
        for name, line in kept.items():
            store.put(MILESTONES, name, line)
