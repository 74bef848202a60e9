import argparse
from statistics import fmean

import pytest

from game.core.text.phrases import Refusal
from game.games.mass.size import LEVELS
from packager.bench.opponents import report
from packager.bench.opponents.code import measure_code
from packager.bench.opponents.games import Stopwatch, hunt
from packager.bench.opponents.hunters import HUNTERS
from packager.bench.opponents.mass import measure_mass
from packager.bench.opponents.worst_layouts import worst_layout
from tests.support.tiers import sampled


def run(*words):
    parser = argparse.ArgumentParser()
    report.add_arguments(parser)
    return report.run(parser.parse_args(words))


@pytest.mark.full
def test_code_baselines_reach_their_known_totals():
    results = measure_code("counts")
    assert [sum(next(results).guesses) for _ in range(2)] == [8237, 8088]


@pytest.mark.parametrize("level", sampled(LEVELS, [2]))
def test_every_hunter_is_measured_and_random_holes_is_the_weakest(level):
    results = {result.player: result for result in measure_mass(level, 4)}
    assert list(results) == list(HUNTERS)
    assert max(results, key=lambda name: results[name].anywhere.mean) == "random"


def test_the_search_finds_where_the_density_hunter_looks_last():
    layout = worst_layout(HUNTERS["density"], 1)
    assert fmean(hunt(HUNTERS["density"], layout, seed, Stopwatch()).misses for seed in range(100)) > 16


@pytest.mark.parametrize("flag", ["--grids", "--worst"])
def test_the_master_is_compared_with_hard_at_each_level_of_a_size(flag, capsys):
    assert run(flag, "4in7", "--games", "2") == 0
    rows = capsys.readouterr().out.splitlines()[2:]
    assert [row.split()[:3] for row in rows] == [["7", "4", str(level)] for level in LEVELS]


@pytest.mark.full
def test_pyodide_makes_the_same_moves_as_this_python(capsys):
    assert run("--pyodide", "--games", "2") == 0
    assert capsys.readouterr().out.count("as native") == 4 + 4 * len(LEVELS) + 6  # The other presets.


@pytest.mark.parametrize(
    "words",
    [("--games", "1"), ("--games", "1000000"), ("--plot", "plot.txt"), ("--plot", "no/such/plot.png")],
)
def test_bad_options_are_refused_before_any_work(words, capsys):
    with pytest.raises(Refusal, match=words[0]):
        run(*words)
    assert not capsys.readouterr().out
