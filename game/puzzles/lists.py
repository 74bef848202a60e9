"""The puzzles that ship with the game: the book, the trails, and those of each day.

`tables puzzles` makes them.
"""

from functools import cache
from typing import NamedTuple

from game.core.calendar import day_number, weekday
from game.core.digits import mistyped
from game.core.game import Game
from game.core.host import asset
from game.core.reasoning.puzzle import Chapter, Puzzle, Puzzles
from game.core.reasoning.trail import BEAR, FOX, HOSTS, OWL, RABBIT
from game.sharing import codes

BOOK, TRAILS, TRAIL_DAYS = "book", "trails", "trail-days"
WEEKS_OF_TRAILS, TRAILS_OF_A_HOST = 157, 15
HOSTS_OF_A_WEEK = (RABBIT, FOX, BEAR, RABBIT, FOX, BEAR, OWL)  # From Monday.
_FIRST_MONDAY = "2026-04-06"  # The list of days begins here, and repeats before and after.


class Listed(NamedTuple):
    grade: int
    code: str


def path_of(game: Game, name: str) -> str:
    return asset("puzzles", f"{game.name}-{name}.txt")


def read(game: Game, name: str) -> list[Listed]:
    return _read(path_of(game, name))


@cache
def _read(path: str) -> list[Listed]:
    with open(path, encoding="utf-8") as file:
        return [Listed(int(grade), code) for grade, code in map(str.split, file)]


def of_day(game: Game, date: str) -> Listed:
    days = read(game, TRAIL_DAYS)
    return days[(day_number(date) - day_number(_FIRST_MONDAY)) % len(days)]


def host_of_day(date: str) -> str:
    return HOSTS_OF_A_WEEK[weekday(date)]


def host_of_trail(number: int) -> str:
    return HOSTS[(number - 1) // TRAILS_OF_A_HOST]


def puzzle_in(game: Game, code: str) -> Puzzle:
    found = codes.parse(code, [game])
    if not isinstance(found, codes.SharedPuzzle):
        raise mistyped()
    return found.puzzle


def puzzles_of(game: Game) -> Puzzles:
    puzzles = game.puzzles()
    assert puzzles
    return puzzles


def chapters(game: Game) -> list[tuple[Chapter, range]]:
    """Each with the numbers of its puzzles."""
    found, start = [], 1
    for chapter in puzzles_of(game).chapters():
        found.append((chapter, range(start, start := start + chapter.length)))
    return found
