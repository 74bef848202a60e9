"""One line for each counted match, for good. Statistics are derived from these, so two lists can merge."""

from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import NamedTuple

from game.core.appraisal import Rating
from game.core.game import COMPUTERS, FRIEND
from game.storage import identity
from game.storage.ordering import interleaved

WON, DRAWN, LOST = OUTCOMES = ("won", "drawn", "lost")
OPPONENTS = (*COMPUTERS, FRIEND)


class Summary(NamedTuple):
    game: str
    variant: str  # This and the counts are the game's own.
    opponent: str
    outcome: str  # For the person. Between two people, for Red.
    helped: bool
    counts: tuple[int, ...]


class ResultLine(NamedTuple):
    id: str
    summary: Summary
    played: str = ""  # When it ended, if that is known.
    rating: Rating | None = None  # Of the player whose outcome it is, once it has been worked out.

    @property
    def name(self) -> tuple[str, Summary]:
        """What two copies of one result have in common."""
        return identity.root(self.id), self.summary


class Results(NamedTuple):
    lines: list[ResultLine]  # The oldest first.
    # By game, the most wins in a row before a merge, which may put a loss among them.
    records: Mapping[str, int] = {}

    def of_game(self, game: str) -> list[Summary]:
        return [line.summary for line in self.lines if line.summary.game == game]

    def streaks(self, game: str) -> tuple[int, int]:
        """Wins in a row against the computer: now, and at best."""
        now, best = 0, self.records.get(game, 0)
        for summary in self.of_game(game):
            if summary.opponent != FRIEND:
                now = now + 1 if summary.outcome == WON else 0
                best = max(best, now)
        return now, best

    def lacking(self, lines: Iterable[ResultLine]) -> list[ResultLine]:
        """Those that are not here, each with an id that is free."""
        names, ids = {line.name for line in self.lines}, {line.id for line in self.lines}
        new = []
        for line in lines:
            if (name := line.name) not in names:
                if line.id in ids:
                    line = line._replace(id=identity.of_other_way(line.id, tuple(line.summary)))
                names.add(name)
                ids.add(line.id)
                new.append(line)
        return new

    def followed_by(self, lines: Iterable[ResultLine]) -> "Results":
        return self._replace(lines=self.lines + self.lacking(lines))

    def dated(self, times: Mapping[str, str]) -> "Results":
        """Lines that have no time take that of their match, by its id."""
        lines = [
            line if line.played or line.id not in times else line._replace(played=times[line.id])
            for line in self.lines
        ]
        return self._replace(lines=lines)

    def rated(self, ratings: Mapping[str, Rating]) -> "Results":
        """Lines that have no rating take one, by their id."""
        lines = [line._replace(rating=line.rating or ratings.get(line.id)) for line in self.lines]
        return self._replace(lines=lines)

    def merged(self, other: "Results") -> "Results":
        lines = self.lines
        if new := self.lacking(other.lines):
            by_name = {line.name: line for line in (*lines, *new)}
            lines = [by_name[name] for name in interleaved(_timed(lines), _timed(other.lines))]
        ratings = {line.name: line.rating for line in other.lines if line.rating}
        lines = [line._replace(rating=line.rating or ratings.get(line.name)) for line in lines]
        joined, records = Results(lines), {}
        for game in sorted({line.summary.game for line in lines}):
            best = max(self.streaks(game)[1], other.streaks(game)[1])
            if best > joined.streaks(game)[1]:
                records[game] = best
        return Results(lines, records)


def _timed(lines: list[ResultLine]) -> list[tuple[tuple[str, Summary], str]]:
    """A list is in the order of play even where a clock was set back, so no time may lie before the last."""
    latest = accumulate((line.played for line in lines), max)
    return [(line.name, line.played and time) for line, time in zip(lines, latest, strict=True)]


def tally(summaries: Iterable[Summary]) -> tuple[int, ...]:
    outcomes = [summary.outcome for summary in summaries]
    return tuple(map(outcomes.count, OUTCOMES))


def unaided_counts(summaries: Iterable[Summary]) -> dict[str, list[int]]:
    """By variant, from the matches against the computer with no help."""
    counts: dict[str, list[int]] = {}
    for summary in summaries:
        if summary.opponent != FRIEND and not summary.helped:
            counts.setdefault(summary.variant, []).extend(summary.counts)
    return counts
