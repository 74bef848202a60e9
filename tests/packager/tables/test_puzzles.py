import shutil
from argparse import Namespace
from pathlib import Path

from game.games.registry import GAMES
from game.puzzles import lists
from packager.tables import puzzles

NAMES = lists.BOOK, lists.TRAIL_DAYS


def test_it_keeps_every_line_and_adds_sound_puzzles_for_those_that_are_missing(tmp_path):
    shipped = {(game, Path(lists.path_of(game, name))) for game in GAMES for name in NAMES}
    for _, path in shipped:
        (tmp_path / path.name).write_text("".join(path.read_text().splitlines(keepends=True)[:-1]))
    for game in GAMES:  # The path is chosen as a whole, which takes minutes.
        shutil.copy(lists.path_of(game, lists.TRAILS), tmp_path)
    assert puzzles.run(Namespace(out=tmp_path)) == 0
    for game, path in shipped:
        *kept, added = (tmp_path / path.name).read_text().splitlines()
        assert kept == path.read_text().splitlines()[:-1]
        grade, letters = added.split()
        puzzle = lists.puzzle_in(game, letters)
        assert (added in kept, puzzle.solutions()) == (False, 1)
        assert puzzle.trail.host == "owl" if puzzle.trail else grade == "5"
