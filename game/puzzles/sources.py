"""Where a puzzle comes from: the book, a day, the maker, a run, or a friend."""

from zlib import crc32

from game.core.calendar import is_date
from game.core.dice import Dice
from game.core.game import Game
from game.core.jobs import Job, at_once
from game.core.reasoning.puzzle import Chapter, Puzzle, make_any
from game.core.reasoning.solver import GRADES, grade_of, reason
from game.core.text import translation
from game.core.text.phrases import Refusal
from game.core.text.translation import tr
from game.puzzles import lists
from game.puzzles.lists import BOOK, Listed
from game.sharing import codes
from game.sharing.codes import SharedPuzzle
from game.storage.collections import puzzles
from game.storage.collections.puzzles import ATTEMPTS, Attempt
from game.storage.store import Store

_RUN_STEP = 2  # Puzzles of one grade, before a run moves up to the next.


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

    def __init__(self, game: Game, number: int) -> None:
        super().__init__(game, f"{number:03}")
        self.number = number

    def title(self, run: int) -> str:
        return tr("Puzzle {number}", number=self.number)

    def fetch(self, seed: int, run: int) -> Job[Listed]:
        return at_once(lists.read(self.game, BOOK)[self.number - 1])

    def following(self) -> Source | None:
        return InBook(self.game, self.number + 1) if self.number < len(lists.read(self.game, BOOK)) else None

    def lesson(self) -> Chapter | None:
        return next((each for each, numbers in lists.chapters(self.game) if numbers[0] == self.number), None)


class OfDay(Source):
    is_tallied = True

    def __init__(self, game: Game, date: str) -> None:
        super().__init__(game, date)
        self.date = date

    def title(self, run: int) -> str:
        return translation.date(self.date)

    def fetch(self, seed: int, run: int) -> Job[Listed]:
        return at_once(lists.of_day(self.game, self.date))


class Fresh(Source):
    def __init__(self, game: Game, grade: int) -> None:
        super().__init__(game, f"new-{grade}")
        self._grade = grade

    def title(self, run: int) -> str:
        return tr("New puzzle")

    def fetch(self, seed: int, run: int) -> Job[Listed]:
        return _made(self.game, self._grade, seed)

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
    def __init__(self, game: Game, puzzle: Puzzle) -> None:
        self._puzzle, self.code = puzzle, codes.write(SharedPuzzle(game, puzzle))
        super().__init__(game, f"sent-{crc32(self.code.encode()):x}")

    def title(self, run: int) -> str:
        return tr("From a friend")

    def fetch(self, seed: int, run: int) -> Job[Listed]:
        steps, _, solved = yield from reason(self._puzzle.logic())
        return Listed(grade_of(steps) if solved else max(GRADES), self.code)


def of_sent(game: Game, puzzle: Puzzle, today: str) -> Source:
    """A puzzle of the book, or today's, counts as that."""
    code = codes.write(SharedPuzzle(game, puzzle))
    if code == lists.of_day(game, today).code:
        return OfDay(game, today)
    numbers = {listed.code: number for number, listed in enumerate(lists.read(game, BOOK), 1)}
    return InBook(game, numbers[code]) if code in numbers else Sent(game, puzzle)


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
    if is_date(rest):
        return OfDay(game, rest)
    if rest.isdigit() and 0 < int(rest) <= len(lists.read(game, BOOK)):
        return InBook(game, int(rest))
    if not rest.startswith("sent-"):
        made = (Run(game), *(Fresh(game, grade) for grade in GRADES))
        return next((source for source in made if source.id == name), None)
    try:
        return Sent(game, lists.puzzle_in(game, code))
    except Refusal:
        return None


def _made(game: Game, grade: int, seed: int) -> Job[Listed]:
    made = yield from make_any(lists.puzzles_of(game), grade, Dice(seed, "puzzle"))
    return Listed(grade, codes.write(SharedPuzzle(game, made.puzzle)))
