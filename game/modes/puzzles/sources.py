"""Where a puzzle comes from: the book, a day, the maker, a run, or a friend."""

from zlib import crc32

from game.core import words
from game.core.dice import Dice
from game.core.game import Game
from game.core.puzzles import Chapter, Puzzle, make_any
from game.core.reasoning import GRADES, grade_of, reason
from game.core.thinking import Thinking, at_once
from game.core.words import tr
from game.modes.challenge_codes import encode_puzzle
from game.modes.puzzles import lists
from game.modes.puzzles.lists import BOOK, Listed

_RUN_STEP = 2  # Puzzles of one grade, before a run moves up to the next.


class Source:
    is_tallied = False  # It is remembered as solved.
    is_run = False

    def __init__(self, game: Game, name: str) -> None:
        self.game, self.id = game, f"{game.name}-{name}"  # What its progress is stored by.

    def title(self, run: int) -> str:
        raise NotImplementedError

    def fetch(self, seed: int, run: int) -> Thinking[Listed]:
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

    def fetch(self, seed: int, run: int) -> Thinking[Listed]:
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
        return words.date(self.date)

    def fetch(self, seed: int, run: int) -> Thinking[Listed]:
        return at_once(lists.of_day(self.game, self.date))


class Fresh(Source):
    def __init__(self, game: Game, grade: int) -> None:
        super().__init__(game, f"new-{grade}")
        self._grade = grade

    def title(self, run: int) -> str:
        return tr("New puzzle")

    def fetch(self, seed: int, run: int) -> Thinking[Listed]:
        return _made(self.game, self._grade, seed)

    def following(self) -> Source:
        return self


class Run(Source):
    is_run = True

    def __init__(self, game: Game) -> None:
        super().__init__(game, "run")

    def title(self, run: int) -> str:
        return tr("Run: {count}", count=run)

    def fetch(self, seed: int, run: int) -> Thinking[Listed]:
        return _made(self.game, min(1 + run // _RUN_STEP, max(GRADES)), seed)

    def following(self) -> Source:
        return self


class Sent(Source):
    def __init__(self, game: Game, puzzle: Puzzle) -> None:
        self._puzzle, self._letters = puzzle, encode_puzzle(game, puzzle)
        super().__init__(game, f"sent-{crc32(self._letters.encode()):x}")

    def title(self, run: int) -> str:
        return tr("From a friend")

    def fetch(self, seed: int, run: int) -> Thinking[Listed]:
        steps, _, solved = yield from reason(self._puzzle.logic())
        return Listed(grade_of(steps) if solved else max(GRADES), self._letters)


def of_sent(game: Game, puzzle: Puzzle, today: str) -> Source:
    """A puzzle of the book, or today's, counts as that."""
    letters = encode_puzzle(game, puzzle)
    if letters == lists.of_day(game, today).letters:
        return OfDay(game, today)
    numbers = {listed.letters: number for number, listed in enumerate(lists.read(game, BOOK), 1)}
    return InBook(game, numbers[letters]) if letters in numbers else Sent(game, puzzle)


def _made(game: Game, grade: int, seed: int) -> Thinking[Listed]:
    made = yield from make_any(lists.shelf_of(game), grade, Dice(seed, "puzzle"))
    return Listed(grade, encode_puzzle(game, made.puzzle))
