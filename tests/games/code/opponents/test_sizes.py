"""The opponents of Code at the other sizes."""

from statistics import mean

import pytest

from game.core.game import COMPUTERS
from game.core.jobs import finish
from game.games.code.breaker import BreakerView, candidates_of
from game.games.code.clues import CLUE_KINDS
from game.games.code.opponents import search
from game.games.code.opponents.book import TABLES, master_spread
from game.games.code.opponents.computer import choose_guess
from game.games.code.opponents.search import cost
from game.games.code.size import CLASSIC, EXPERT, JUNIOR, SIZES, STANDARD, TEN_DIGITS, Size
from packager.bench.opponents.games import Stopwatch, breaker_of, crack
from packager.bench.opponents.presets import master_total
from packager.tables.code_puzzles import puzzle_of
from packager.tables.code_solver import Solver
from tests.games.code.breaking import after

SMALL = [size for size in SIZES.values() if size.code_count <= 360]


def guesses(size, kind, computer, code, seed):
    return crack(breaker_of(computer), kind, code, seed, Stopwatch(), size).cost


def test_the_master_takes_the_documented_totals():
    assert {master_total(BreakerView("counts", (), CLASSIC), seed) for seed in (0, 7)} == {5625}
    assert master_total(BreakerView("counts", (), TEN_DIGITS)) == 26_259


@pytest.mark.parametrize("kind", CLUE_KINDS)
@pytest.mark.parametrize("size", SMALL, ids=lambda size: size.key)
def test_the_master_is_optimal_with_a_table_and_within_two_percent_without(size, kind):
    optimum = Solver(puzzle_of(size, kind)).solve()
    assert (
        optimum
        <= master_total(BreakerView(kind, (), size))
        <= optimum * (1 if (size, kind) in TABLES else 1.02)
    )


@pytest.mark.parametrize(("size", "kind"), [(JUNIOR, "boxes"), (CLASSIC, "boxes")])
def test_the_spread_in_the_statistics_is_that_of_the_masters_games(size, kind):
    spread = finish(master_spread(size, kind))
    total = sum(count * codes for count, codes in spread.items())
    assert (spread.total(), total) == (size.code_count, master_total(BreakerView(kind, (), size)))


def test_without_a_table_no_code_is_a_better_choice_either():
    size = Size(3, 6)
    overall = master_total(BreakerView("counts", (), size)) / size.code_count
    for code in ("123", "654"):
        taken = [guesses(size, "counts", "master", code, seed) for seed in range(200)]
        assert mean(taken) == pytest.approx(overall, abs=0.15)


@pytest.mark.parametrize(
    "opening", [(), ("11111",), ("11223",), ("12345", "67812"), ("11223", "34456", "57781")]
)
@pytest.mark.parametrize("kind", CLUE_KINDS)
def test_a_move_among_many_codes_takes_bounded_work_with_pauses(kind, opening, monkeypatch):
    view, rated = after(BreakerView(kind, (), EXPERT), "82536", *opening), []
    monkeypatch.setattr(search, "cost", lambda field, row: rated.append(len(field)) or cost(field, row))
    pauses = len(list(choose_guess(view, "master", 0)))
    work = sum(count + 200 for count in rated)
    assert work <= 1_100_000 and pauses >= work // 70_000


@pytest.mark.parametrize("opening", [("11223", "34456"), ("12345", "67812")])
def test_a_search_that_is_cut_short_loses_little(opening, monkeypatch):
    view = after(BreakerView("counts", (), EXPERT), "82536", *opening)
    candidates = candidates_of(view)
    short = cost(candidates, finish(search.best_guess(view, candidates)))
    monkeypatch.setattr(search, "_WHOLE_SEARCH", 10**9)
    assert short <= 1.015 * cost(candidates, finish(search.best_guess(view, candidates)))


def test_the_longest_search_at_the_standard_size_is_not_cut_short(monkeypatch):
    monkeypatch.setattr(search, "_climb", None)
    view = after(BreakerView("counts", (), STANDARD), "2165", "1234", "5678")
    assert len(candidates_of(view)) == 294
    assert len(list(search.best_guess(view, candidates_of(view)))) > 60


@pytest.mark.parametrize("computer", COMPUTERS)
@pytest.mark.parametrize("size", [Size(3, 4, True), Size(5, 10), EXPERT], ids=str)
def test_every_opponent_cracks_the_last_code(size, computer):
    assert guesses(size, "boxes", computer, size.codes[-1], 3) <= 20


def test_rabbit_is_gentle_on_junior_and_fox_is_a_step_up():
    easy, normal = (
        mean(guesses(JUNIOR, "boxes", computer, code, seed) for seed, code in enumerate(JUNIOR.codes * 5))
        for computer in ("easy", "normal")
    )
    assert 4 < easy < 5 and normal < 3
