"""Make the book, the trails, and those of each day. Players' progress relies on old ones, so they stay."""

# A draft draws a secret, gives true clues until an exact count finds one solution, and then drops the
# givens that can be spared. It is kept if it has the wanted grade and its first step needs no supposing.
# The device takes the first such draft, and here the best of several is taken. A line of a file is a grade
# and the puzzle as a code.

import argparse
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.core.dice import Dice
from game.core.game import Game
from game.core.jobs import finish
from game.core.reasoning.puzzle import Chapter, Made, make
from game.core.reasoning.solver import HARD
from game.games.registry import GAMES
from game.puzzles import lists
from game.puzzles.lists import BOOK, TRAIL_DAYS, TRAILS
from game.sharing import codes
from game.sharing.codes import SharedPuzzle
from packager.tables.trails import trail_days, trails

Choice = tuple[int, list[Made]]  # A grade, and some puzzles of it, the best first.

_DRAFTS, _DRAFTS_OF_A_HARD_ONE, _DRAFTS_OF_A_LESSON = 24, 6, 200


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, help="another folder than the assets")


def run(args: argparse.Namespace) -> int:
    for game in GAMES:
        taken: set[str] = set()
        for name, choices in ((BOOK, book), (TRAILS, trails), (TRAIL_DAYS, trail_days)):
            path = Path(lists.path_of(game, name))
            path = args.out / path.name if args.out else path
            lines = path.read_text("utf-8").splitlines() if path.exists() else []
            taken |= {line.split()[1] for line in lines}
            kept = len(lines)
            for grade, best_first in choices(game, kept):
                written = (codes.write(SharedPuzzle(game, made.puzzle)) for made in best_first)
                taken.add(letters := next(code for code in written if code not in taken))
                lines.append(f"{grade} {letters}")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")
            print(f"{path.name}: {kept} kept, {len(lines) - kept} new")
    return 0


def book(game: Game, skipped: int) -> Iterator[Choice]:
    chapters = lists.chapters(game)
    for at, (chapter, numbers) in enumerate(chapters):
        untaught = {later.technique for later, _ in chapters[at + 1 :]}
        parts = [(grade, recipe) for count, grade, recipe in chapter.parts for _ in range(count)]
        for number, (grade, recipe) in zip(numbers, parts, strict=True):
            if number > skipped:
                dice, is_lesson = Dice(number, f"{game.name} book"), number == numbers[0]
                tries = (
                    _DRAFTS_OF_A_LESSON if is_lesson else _DRAFTS if grade < HARD else _DRAFTS_OF_A_HARD_ONE
                )
                drafts = [finish(make(recipe, grade, dice)) for _ in range(tries)]
                yield grade, sorted(drafts, key=partial(_faults, chapter, untaught, is_lesson))


def _faults(chapter: Chapter, untaught: set[str], is_lesson: bool, made: Made) -> tuple[int, ...]:
    techniques = [step.technique for step in made.steps]
    if chapter.technique not in techniques:
        return 1, *_dullness(made)
    too_soon, at = len(untaught & set(techniques)), techniques.index(chapter.technique)
    if not is_lesson:
        return 0, too_soon, *_dullness(made)
    trial = made.steps[at].trial
    return 0, bool(trial and len(trial.steps) != 1), at, too_soon, len(techniques)


def _dullness(made: Made) -> tuple[int, int]:
    """The best has an easy opening, and little that is as hard as its hardest step."""
    weights = [step.weight for step in made.steps]
    return weights[0], weights.count(max(weights)) if max(weights) > 1 else 0
