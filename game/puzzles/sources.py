"""Where a puzzle comes from: the book, a day, the maker, a run, a friend, or a match."""

from zlib import crc32

from game.core.calendar import is_date
from game.core.dice import Dice
from game.core.game import Game
from game.core.jobs import Job, at_once
from game.core.reasoning.puzzle import Chapter, Made, Puzzle, make_any
from game.core.reasoning.solver import GRADES, grade_of, reason
from game.core.reasoning.trail import HOSTS
from game.core.reasoning.trail_making import make_trail
from game.core.text import translation
from game.core.text.phrases import Refusal
from game.core.text.translation import tr
from game.puzzles import lists
from game.puzzles.lists import BOOK, DAYS, TRAIL_DAYS, TRAILS, Listed
from game.sharing import codes
from game.sharing.codes import SharedPuzzle
from game.storage.collections import puzzles
from game.storage.collections.puzzles import ATTEMPTS, Attempt
from game.storage.store import Store

_RUN_STEP = 2  # Puzzles of one grade, before a run moves up to the next.
_TRAIL = "trail-"


class Source:
    is_tallied = False  # It is remembered as solved.
    is_run = False

    def __init__(self, game: Game, name: str) -> None:
        self.game, self.id = game, f"{game.name}-{name}"  # What its progress is stored by.

    def title(self, run: int) -> str:
        raise NotImplementedError

    def fetch(self, seed: int, run: int) -> Job[Listed]:
        """`run` is how many have been solved in a row."""
        raise NotImplementedError

    def following(self) -> "Source | None":
        return None

    def lesson(self) -> Chapter | None:
        """The one that it opens."""
        return None


class InBook(Source):
    is_tallied = True

    def __init__(self, game: Game, number: int, book: str = BOOK) -> None:
        super().__init__(game, f"{_TRAIL * (book == TRAILS)}{number:03}")
        self.number, self._book = number, book

    def title(self, run: int) -> str:
        if self._book == TRAILS:
            return tr("Trail {number}", number=self.number)
        return tr("Puzzle {number}", number=self.number)

    def fetch(self, seed: int, run: int) -> Job[Listed]:
        return at_once(lists.read(self.game, self._book)[self.number - 1])

    def following(self) -> Source | None:
        is_last = self.number == len(lists.read(self.game, self._book))
        return None if is_last else InBook(self.game, self.number + 1, self._book)

    def lesson(self) -> Chapter | None:
        chapters = lists.chapters(self.game) if self._book == BOOK else ()
        return next((each for each, numbers in chapters if numbers[0] == self.number), None)


class OfDay(Source):
    is_tallied = True

    def __init__(self, game: Game, date: str, days: str = DAYS) -> None:
        super().__init__(game, f"{_TRAIL * (days == TRAIL_DAYS)}{date}")
        self.date, self._days = date, days

    def title(self, run: int) -> str:
        date = translation.date(self.date)
        return tr("Trail of {date}", date=date) if self._days == TRAIL_DAYS else date

    def fetch(self, seed: int, run: int) -> Job[Listed]:
        return at_once(lists.of_day(self.game, self.date, self._days))


class Fresh(Source):
    def __init__(self, game: Game, sort: int | str) -> None:
        """Of a grade, or a trail of a host."""
        super().__init__(game, f"new-{sort}")
        self._sort = sort

    def title(self, run: int) -> str:
        return tr("New trail") if self._sort in HOSTS else tr("New puzzle")

    def fetch(self, seed: int, run: int) -> Job[Listed]:
        return _made(self.game, self._sort, seed)

    def following(self) -> Source:
        return self


class Run(Source):
    is_run = True

    def __init__(self, game: Game) -> None:
        super().__init__(game, "run")

    def title(self, run: int) -> str:
        return tr("Run: {count}", count=run)

    def fetch(self, seed: int, run: int) -> Job[Listed]:
        return _made(self.game, min(1 + run // _RUN_STEP, max(GRADES)), seed)

    def following(self) -> Source:
        return self


class Sent(Source):
    prefix = "sent"

    def __init__(self, game: Game, puzzle: Puzzle) -> None:
        self._puzzle, self.code = puzzle, codes.write(SharedPuzzle(game, puzzle))
        super().__init__(game, f"{self.prefix}-{crc32(self.code.encode()):x}")

    def title(self, run: int) -> str:
        return tr("From a friend")

    def fetch(self, seed: int, run: int) -> Job[Listed]:
        steps, _, solved = yield from reason(self._puzzle.logic())
        return Listed(grade_of(steps) if solved else max(GRADES), self.code)


class Missed(Sent):
    """A position of a match, in which the player missed a sure win."""

    prefix, is_tallied = "missed", True

    def title(self, run: int) -> str:
        return tr("The one that got away")


def of_sent(game: Game, puzzle: Puzzle, today: str) -> Source:
    """A puzzle of a book, or today's, counts as that."""
    code = codes.write(SharedPuzzle(game, puzzle))
    book, days = (TRAILS, TRAIL_DAYS) if puzzle.trail else (BOOK, DAYS)
    if code == lists.of_day(game, today, days).code:
        return OfDay(game, today, days)
    numbers = {listed.code: number for number, listed in enumerate(lists.read(game, book), 1)}
    return InBook(game, numbers[code], book) if code in numbers else Sent(game, puzzle)


def unfinished(store: Store, game: Game) -> list[tuple[Source, Attempt]]:
    """Every puzzle of a game that is begun, the latest first."""
    found = []
    for name in list(store.load(ATTEMPTS)):
        attempt = puzzles.begun(store, name) if name.startswith(f"{game.name}-") else None
        if attempt and (source := _stored_as(game, name, attempt.code)) and source.id == name:
            found.append((source, attempt))
    return sorted(found, key=lambda each: each[1].time, reverse=True)


def _stored_as(game: Game, name: str, code: str) -> Source | None:
    """None for one that only a later release knows."""
    rest = name.removeprefix(f"{game.name}-")
    book, days = (TRAILS, TRAIL_DAYS) if rest.startswith(_TRAIL) else (BOOK, DAYS)
    if is_date(rest := rest.removeprefix(_TRAIL)):
        return OfDay(game, rest, days)
    if rest.isdigit() and 0 < int(rest) <= len(lists.read(game, book)):
        return InBook(game, int(rest), book)
    if not (kind := next((each for each in (Sent, Missed) if rest.startswith(each.prefix)), None)):
        made = (Run(game), *(Fresh(game, grade) for grade in GRADES), *(Fresh(game, host) for host in HOSTS))
        return next((source for source in made if source.id == name), None)
    try:
        return kind(game, lists.puzzle_in(game, code))
    except Refusal:
        return None


def make_new(game: Game, sort: int | str, dice: Dice) -> Job[Made]:
    """Of a grade, or a trail of a host."""
    puzzles = lists.puzzles_of(game)
    if isinstance(sort, int):
        return make_any(puzzles, sort, dice)
    return make_trail(puzzles.trail_recipes[sort][-1], sort, dice)


def _made(game: Game, sort: int | str, seed: int) -> Job[Listed]:
    made = yield from make_new(game, sort, Dice(seed, "puzzle"))
    return Listed(grade_of(made.steps), codes.write(SharedPuzzle(game, made.puzzle)))
