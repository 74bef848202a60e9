"""Where a puzzle comes from: the book, the trails, a day, Endless, a friend, or a match."""

from functools import cache
from zlib import crc32

from game.core.calendar import is_date
from game.core.dice import Dice
from game.core.game import Game
from game.core.jobs import Job, at_once
from game.core.reasoning.puzzle import Chapter, Made, Puzzle, make_any
from game.core.reasoning.solver import GRADES, grade_of, reason
from game.core.reasoning.trail import FOX, HOSTS, RABBIT
from game.core.reasoning.trail_making import make_trail
from game.core.text import translation
from game.core.text.phrases import Refusal
from game.core.text.translation import tr
from game.puzzles import hosts, lists
from game.puzzles.lists import BOOK, TRAILS, Listed
from game.puzzles.stops import LESSON, PUZZLE, TRAIL, Stop
from game.sharing import codes
from game.sharing.codes import SharedPuzzle
from game.storage.collections import puzzles
from game.storage.collections.puzzles import ATTEMPTS, Attempt
from game.storage.store import Store


class Source(Stop):
    is_tallied = False  # It is remembered as solved.

    def title(self) -> str:
        """Above its board."""
        raise NotImplementedError

    def name(self) -> str:
        return f"{self.game.title()}: {self.title()}"

    def fetch(self, seed: int, run: int) -> Job[Listed]:
        """`run` is how many have been solved in a row."""
        raise NotImplementedError

    def lesson(self) -> Chapter | None:
        """The one that it opens."""
        return None


class InBook(Source):
    is_tallied = True

    def __init__(self, game: Game, number: int, book: str = BOOK) -> None:
        super().__init__(game, f"{'trail-' * (book == TRAILS)}{number:03}")
        self.number, self._book = number, book
        if book == TRAILS:
            self.kind, self.computer = TRAIL, hosts.computer(lists.host_of_trail(number))
        else:
            self.kind = LESSON if number in _first_numbers(game) else PUZZLE

    def title(self) -> str:
        if self._book == TRAILS:
            return tr("Trail {number}", number=self.number)
        return tr("Puzzle {number}", number=self.number)

    def name(self) -> str:
        chapter = self.lesson()
        return tr("Lesson: {title}", title=chapter.title) if chapter else super().name()

    def about(self) -> str:
        if self._book == TRAILS:
            return hosts.introduction(lists.host_of_trail(self.number))
        if self.kind == LESSON:
            return tr("A new idea in {game}, step by step.", game=self.game.title())
        grade = lists.read(self.game, BOOK)[self.number - 1].grade
        return f"{self._chapter().title}. {tr('Grade {grade} of 5.', grade=grade)}"

    def fetch(self, seed: int, run: int) -> Job[Listed]:
        return at_once(lists.read(self.game, self._book)[self.number - 1])

    def lesson(self) -> Chapter | None:
        return self._chapter() if self.kind == LESSON else None

    def _chapter(self) -> Chapter:
        return next(each for each, numbers in lists.chapters(self.game) if self.number in numbers)


class OfDay(Source):
    kind, is_tallied = TRAIL, True

    def __init__(self, game: Game, date: str, is_practice: bool = False) -> None:
        super().__init__(game, f"{'practice' if is_practice else 'trail'}-{date}")
        self.date, self.is_practice = date, is_practice
        self.computer = hosts.computer(lists.host_of_day(date))

    def title(self) -> str:
        date = translation.date(self.date)
        return f"{tr('Practice')}: {date}" if self.is_practice else tr("Trail of {date}", date=date)

    def name(self) -> str:
        return tr("Trail of {game}", game=self.game.title())

    def about(self) -> str:
        return hosts.introduction(lists.host_of_day(self.date))

    def fetch(self, seed: int, run: int) -> Job[Listed]:
        return at_once(lists.of_day(self.game, self.date))


class Endless(Source):
    """New puzzles and trails by turns, which get harder as the run gets longer."""

    def __init__(self, game: Game) -> None:
        super().__init__(game, "run")

    def title(self) -> str:
        return tr("Endless")

    def name(self) -> str:
        return tr("Endless {game}", game=self.game.title())

    def fetch(self, seed: int, run: int) -> Job[Listed]:
        level, is_trail = divmod(run, 2)
        sort = HOSTS[level % len(HOSTS)] if is_trail else min(1 + level, max(GRADES))
        # A run starts gently, and these two hosts' larger boards can take a second to make.
        made = yield from make_new(self.game, sort, Dice(seed, "puzzle"), is_small=sort in (RABBIT, FOX))
        return Listed(grade_of(made.steps), codes.write(SharedPuzzle(self.game, made.puzzle)))


class Sent(Source):
    prefix = "sent"

    def __init__(self, game: Game, puzzle: Puzzle) -> None:
        self._puzzle, self.code = puzzle, codes.write(SharedPuzzle(game, puzzle))
        super().__init__(game, f"{self.prefix}-{crc32(self.code.encode()):x}")

    def title(self) -> str:
        return tr("From a friend")

    def fetch(self, seed: int, run: int) -> Job[Listed]:
        steps, _, solved = yield from reason(self._puzzle.logic())
        return Listed(grade_of(steps) if solved else max(GRADES), self.code)


class Missed(Sent):
    """A position of a match, in which the player missed a sure win."""

    prefix, is_tallied = "missed", True

    def title(self) -> str:
        return tr("The one that got away")


class Retired(Sent):
    """A puzzle of the day, or a new one of a grade, that was begun in an earlier release."""

    def __init__(self, game: Game, puzzle: Puzzle, name: str) -> None:
        super().__init__(game, puzzle)
        self.id, self.is_tallied = f"{game.name}-{name}", is_date(name)
        self.date = name if self.is_tallied else ""

    def title(self) -> str:
        return tr("Puzzle of {date}", date=translation.date(self.date)) if self.date else tr("New puzzle")


@cache
def _first_numbers(game: Game) -> set[int]:
    return {numbers[0] for _, numbers in lists.chapters(game)}


def of_sent(game: Game, puzzle: Puzzle, today: str) -> Source:
    """A puzzle of the path, or today's trail, counts as that."""
    code, book = codes.write(SharedPuzzle(game, puzzle)), TRAILS if puzzle.trail else BOOK
    if puzzle.trail and code == lists.of_day(game, today).code:
        return OfDay(game, today)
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
    own = name.removeprefix(f"{game.name}-")
    word, _, rest = own.partition("-")
    if word in ("trail", "practice") and is_date(rest):
        return OfDay(game, rest, word == "practice")
    book, number = (TRAILS, rest) if word == "trail" else (BOOK, own)
    if number.isdigit() and 0 < int(number) <= len(lists.read(game, book)):
        return InBook(game, int(number), book)
    if name == Endless(game).id:
        return Endless(game)
    try:
        puzzle = lists.puzzle_in(game, code)
    except Refusal:
        return None
    if word == "new" or is_date(own):
        return Retired(game, puzzle, own)
    return next((kind(game, puzzle) for kind in (Sent, Missed) if word == kind.prefix), None)


def make_new(game: Game, sort: int | str, dice: Dice, is_small: bool = False) -> Job[Made]:
    """Of a grade, or a trail of a host."""
    puzzles = lists.puzzles_of(game)
    if isinstance(sort, int):
        return make_any(puzzles, sort, dice)
    return make_trail(puzzles.trail_recipes[sort][0 if is_small else -1], sort, dice)
