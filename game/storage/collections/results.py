"""One line for each counted match, for good. Statistics and medals are derived from these."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from math import inf
from typing import NamedTuple

from game.core.appraisal import Rating
from game.core.game import COMPUTERS, FRIEND, Game
from game.core.jobs import Job
from game.core.text.parsing import damaged, expect, expect_int, expect_list, expect_object, expect_text
from game.storage.collection import STAMP, Collection, digest, from_list, hashed_group
from game.storage.save_format import base_id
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
        return f"{base_id(self.id)}/{_digest(self.summary)}"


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
    return digest(summary[:6])


def _read(name: str, line: object, games: Sequence[Game]) -> ResultLine:
    match_id, summary, stamp, *rated = expect_list(line, _PART)
    if not (isinstance(match_id, str) and isinstance(stamp, str) and STAMP.fullmatch(stamp)):
        raise damaged(_PART)
    rating = Rating(*[expect_int(each, _PART, most=100) for each in rated]) if rated else None
    return ResultLine(match_id, _read_summary(summary, games), stamp, rating)


def _read_summary(given: object, games: Sequence[Game]) -> Summary:
    name, variant, opponent, outcome, helped, counts, *toward = expect_list(given, _PART)
    # The cache cannot tell True from 1, so these are checked before it.
    if not (isinstance(helped, bool) and isinstance(counts, list) and {int}.issuperset(map(type, counts))):
        raise damaged(_PART)
    (game,) = [each for each in games if each.name == name]
    return _checked(game, helped, tuple(counts), variant, opponent, outcome, *(toward or [MEDALS]))


@cache
def _checked(game: Game, helped: bool, counts: tuple[int, ...], *words: object) -> Summary:
    """Most results share their summary with many others."""
    variant, opponent, outcome, toward = (expect_text(word, _PART) for word in words)
    expect(opponent in OPPONENTS and outcome in OUTCOMES and toward in PRIZES, _PART)
    expect(game.is_statistic(variant, list(counts)), _PART)
    return Summary(game.name, variant, opponent, outcome, helped, counts, toward)


def _write(line: ResultLine) -> list[object]:
    return [line.id, _write_summary(line.summary), line.stamp, *(line.rating or ())]


def _write_summary(summary: Summary) -> list[object]:
    return [*summary[:5], list(summary.counts), *([] if summary.toward == MEDALS else [summary.toward])]


def _merge(one: ResultLine, other: ResultLine) -> ResultLine:
    rating = max(filter(None, (one.rating, other.rating)), default=None)
    summary = min(one.summary, other.summary)  # A medal that either has brought stays.
    return ResultLine(min(one.id, other.id), summary, max(one.stamp, other.stamp), rating)


def _pack(results: dict[str, ResultLine], games: Sequence[Game]) -> object:
    numbers: dict[Summary, int] = {}
    lines = [
        [line.id, numbers.setdefault(line.summary, len(numbers)), line.stamp, *(line.rating or ())]
        for line in in_order(results)
    ]
    return {"lines": lines, "summaries": list(map(_write_summary, numbers))}


def _unpack(part: object) -> Iterator[tuple[str, object]]:
    fields = expect_object(part, _PART)
    if not isinstance(listed := fields.get("summaries"), Iterable):
        raise damaged(_PART)
    summaries = dict(enumerate(listed))
    for name, line in from_list(fields.get("lines")):
        if isinstance(line, list) and len(line) > 1 and type(line[1]) is int:
            line = [line[0], summaries.get(line[1]), *line[2:]]
        yield name, line


def _read_run(game: str, length: object, games: Sequence[Game]) -> int:
    return expect_int(length, "records", least=-inf)


RESULTS = Collection(
    "results",
    _read,
    merge=_merge,
    write=_write,
    group=hashed_group,
    name_of=lambda line: line.name,
    export_as=_PART,
    pack=_pack,
    unpack=_unpack,
)
# By game, the most wins in a row before a merge that put a loss among them.
BEST_RUNS = Collection("best-runs", _read_run, merge=max, export_as=f"{_PART}.records")
# The few results that brought a medal nearer, so that a result's screen need not read all the others.
MILESTONES = Collection("milestones", _read, _merge, _write, name_of=RESULTS.name_of, is_exported=False)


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
