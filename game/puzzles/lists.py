"""The puzzles that ship with the game: the book, and a year of daily ones. `tables puzzles` makes them."""

from functools import cache
from typing import NamedTuple

from game.core.calendar import day_number, weekday
from game.core.game import Game, Solo
from game.core.host import asset
from game.core.reasoning.puzzle import Chapter, Puzzle, Puzzles
from game.sharing.challenge_codes import Duel, decode
from game.sharing.code_letters import mistyped

BOOK, DAYS = "book", "days"
WEEKS = 52
GRADES_OF_A_WEEK = (1, 2, 2, 3, 3, 4, 5)  # From Monday.


class Listed(NamedTuple):
    grade: int
    letters: str


def path_of(game: Game, name: str) -> str:
    return asset("puzzles", f"{game.name}-{name}.txt")


def read(game: Game, name: str) -> list[Listed]:
    return _read(path_of(game, name))


@cache
def _read(path: str) -> list[Listed]:
    with open(path, encoding="utf-8") as file:
        return [Listed(int(grade), letters) for grade, letters in map(str.split, file)]


def of_day(game: Game, date: str) -> Listed:
    week = (day_number(date) - weekday(date)) // 7 % WEEKS
    return read(game, DAYS)[7 * week + weekday(date)]


def puzzle_in(game: Game, letters: str) -> Puzzle:
    _, found = decode(letters, [game])
    if isinstance(found, Solo | Duel):
        raise mistyped()
    return found


def shelf_of(game: Game) -> Puzzles:
    puzzles = game.puzzles()
    assert puzzles
    return puzzles


def chapters(game: Game) -> list[tuple[Chapter, range]]:
    """Each with the numbers of its puzzles."""
    found, start = [], 1
    for chapter in shelf_of(game).chapters():
        found.append((chapter, range(start, start := start + chapter.length)))
    return found
