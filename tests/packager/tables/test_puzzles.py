from argparse import Namespace
from pathlib import Path

from game.games.registry import GAMES
from game.puzzles import lists
from packager.tables import puzzles


def test_it_keeps_every_line_and_adds_sound_puzzles_for_those_that_are_missing(tmp_path):
    shipped = {(game, Path(lists.path_of(game, name))) for game in GAMES for name in (lists.BOOK, lists.DAYS)}
    for _, path in shipped:
        (tmp_path / path.name).write_text("".join(path.read_text().splitlines(keepends=True)[:-1]))
    assert puzzles.run(Namespace(out=tmp_path)) == 0
    for game, path in shipped:
        *kept, added = (tmp_path / path.name).read_text().splitlines()
        assert kept == path.read_text().splitlines()[:-1]
        grade, letters = added.split()
        assert (grade, added in kept, lists.puzzle_in(game, letters).solutions()) == ("5", False, 1)
