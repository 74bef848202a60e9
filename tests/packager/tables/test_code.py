from collections import defaultdict
from functools import cache, partial
from pathlib import Path
from random import Random

import numpy as np
import pytest

from game.core.host import asset
from game.games.code.breaker import BreakerView
from game.games.code.clues import CLUE_KINDS, clue
from game.games.code.opponents import book
from game.games.code.size import CLASSIC, STANDARD, Size
from packager.bench.opponents.presets import master_total
from packager.cli import main
from packager.tables import code as generator
from packager.tables import code_solver
from packager.tables.code_puzzles import puzzle_of
from packager.tables.code_rough_solver import RoughSolver
from packager.tables.code_solver import Solver

standard_puzzle = cache(partial(puzzle_of, STANDARD))


def test_the_solver_finds_the_published_optimum():
    assert Solver(puzzle_of(CLASSIC, "counts")).solve() == 5625


@pytest.mark.parametrize("kind", CLUE_KINDS)
@pytest.mark.parametrize("seed", range(3))
def test_the_bounds_cut_off_no_better_strategy(kind, seed, monkeypatch):
    puzzle = standard_puzzle(kind)
    codes = Random(seed).sample([puzzle.rows[code] for code in puzzle.codes[:30]], 8)

    answers = {tuple(clue(code, row, kind) for code in codes) for row in puzzle.rows}

    @cache
    def exhaustive(field):
        totals = []
        for given in answers if len(field) > 1 else ():
            parts = defaultdict(tuple)
            for index in field:
                parts[given[index]] += (index,)
            if len(parts) > 1:
                totals.append(sum(exhaustive(part) for answer, part in parts.items() if answer != "****"))
        return len(field) + min(totals, default=0)

    # A random set of codes has none of the symmetries of a real field.
    monkeypatch.setattr(code_solver, "orbits", lambda *_: np.arange(len(puzzle.rows)))
    few = puzzle._replace(codes=np.array(sorted(map(puzzle.rows.index, codes))))
    assert Solver(few).solve() == exhaustive(tuple(range(len(codes))))


def test_the_command_writes_the_shipped_table_again(tmp_path, capsys):
    assert main(["tables", "code", "--clues", "boxes", "--out", str(tmp_path)]) == 0
    assert "boxes: 5,708 guesses, never more than 5" in capsys.readouterr().out
    assert [path.name for path in tmp_path.iterdir()] == ["code-boxes.txt"]
    assert (tmp_path / "code-boxes.txt").read_text() == Path(asset("tables", "code-boxes.txt")).read_text()


def test_the_rough_solver_comes_near_the_published_optimum():
    assert 5625 <= RoughSolver(puzzle_of(CLASSIC, "counts"), lambda: None, 10, "1123").solve() <= 5630


def test_the_game_plays_a_partial_table_in_the_total_that_the_command_gives(tmp_path, capsys, monkeypatch):
    size = Size(4, 5, repeats=True)
    start, partial_table = BreakerView("counts", (), size), (size, "counts")
    assert master_total(start) == 2471
    monkeypatch.setattr(generator, "PARTIAL", partial_table)
    monkeypatch.setattr(generator, "_ALL_TABLES", [partial_table])
    monkeypatch.setattr(generator, "_PARTIAL_OPENING", "1123")
    assert main(["tables", "code", "--size", "all", "--out", str(tmp_path)]) == 0
    assert "4of5r, counts: 2,465 guesses" in capsys.readouterr().out
    assert len((tmp_path / "code-4of5r-counts.txt").read_text().splitlines()) == 5

    monkeypatch.setattr(book, "PARTIAL", partial_table)
    monkeypatch.setattr(book, "asset", lambda _, name: tmp_path / name)
    monkeypatch.setattr(book, "_book", cache(book._book.__wrapped__))
    assert {master_total(start, seed) for seed in (0, 7)} == {2465}


def test_a_solver_that_misses_the_published_optimum_writes_nothing(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(generator, "CLASSIC", Size(4, 4, repeats=True))
    assert main(["tables", "code", "--out", str(tmp_path)]) == 1
    assert "5625 is published" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
