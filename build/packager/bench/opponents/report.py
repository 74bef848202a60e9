"""Each opponent's strength and time, beside the baselines."""

import argparse
import importlib
from collections.abc import Callable, Iterable
from itertools import product
from pathlib import Path
from statistics import fmean
from types import ModuleType

from game.core.game import COMPUTERS
from game.core.text.phrases import Refusal
from game.games.code.clues import CLUE_KINDS
from game.games.code.rules import Rules
from game.games.mass.opponents.pair_table import PAIRED
from game.games.mass.size import LEVELS, Size
from packager.bench.opponents.code import CodeResult, measure_code
from packager.bench.opponents.games import percentile, timed_sample
from packager.bench.opponents.grids import compare_anywhere, compare_at_worst
from packager.bench.opponents.mass import Estimate, MassResult, measure_mass
from packager.bench.opponents.presets import measure_presets
from packager.errors import BuildError

_MOST_GAMES = 100_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--games", type=int, default=100, metavar="N", help="games for each sampled figure")
    job = parser.add_mutually_exclusive_group()
    job.add_argument("--plot", type=Path, metavar="PNG", help="draw the results too")
    job.add_argument("--pyodide", action="store_true", help="time the opponents in the page's Python instead")
    job.add_argument(
        "--search", action="store_true", help="look again for each hunter's worst layouts instead"
    )
    job.add_argument("--presets", action="store_true", help="measure the opponents at each preset instead")
    for flag, layouts in (("--grids", "random layouts"), ("--worst", "the worst layouts found")):
        job.add_argument(
            flag,
            nargs="*",
            choices=PAIRED,
            metavar="SIZE",
            help=f"compare Mass's master with hard on {layouts} instead, "
            "at all sizes but Standard and Junior, or at some such as 4in10",
        )


def run(args: argparse.Namespace) -> int:
    if not 2 <= args.games <= _MOST_GAMES:
        raise Refusal("--games runs from 2 to {most}, not {count}.", most=_MOST_GAMES, count=args.games)
    if args.search:
        _needing_extras("--search", "worst_layouts").search_worst_layouts()
        return 0
    if args.presets:
        return _print_presets(args.games)
    if args.grids is not None:
        return _print_grids(args.grids, args.games, compare_anywhere, ("hard", "master", "saved"))
    if args.worst is not None:
        return _print_grids(args.worst, args.games, compare_at_worst, ("hard", "master", "hard there"))
    if args.pyodide:
        return _print_pyodide(args.games)
    if args.plot and (args.plot.suffix.lower() != ".png" or not args.plot.parent.is_dir()):
        raise Refusal("--plot needs a .png file in a folder that exists, not {path}.", path=args.plot)
    plot = args.plot and _needing_extras("--plot", "plot")
    code, mass = _print_code(), _print_mass(args.games)
    if plot:
        plot.draw(code, mass, args.plot)
    return 0


def _needing_extras(flag: str, module: str) -> ModuleType:
    try:
        return importlib.import_module(f"packager.bench.opponents.{module}")
    except ModuleNotFoundError as error:
        raise BuildError(
            f'{flag} needs {error.name}. In a checkout, run: pip install -e ".[tables]"'
        ) from None


def _print_code() -> list[CodeResult]:
    results, limit = [], Rules().guesses
    for kind in CLUE_KINDS:
        print(f"{f'Code, {kind} clues':20}  total   mean  worst{f'over {limit}':>9}{_TIME_HEADING}")
        for result in measure_code(kind):
            guesses = result.guesses
            print(
                f"  {result.player:18}{sum(guesses):7}{fmean(guesses):7.3f}{max(guesses):7}"
                f"{fmean(count > limit for count in guesses):9.1%}{_times(result.watch.decisions)}",
                flush=True,
            )
            results.append(result)
        print()
    return results


def _print_mass(games: int) -> list[MassResult]:
    results = []
    print(f"Mean misses over {games} games, with the standard error in brackets")
    for level in LEVELS:
        print(f"Mass, level {level}     any layout  master hides  worst layout{_TIME_HEADING}")
        for result in measure_mass(level, games):
            cells = _cells((result.anywhere, result.hidden, result.worst))
            print(f"  {result.player:12}{cells}{_times(result.watch.decisions)}", flush=True)
            results.append(result)
        print()
    return results


def _print_presets(games: int) -> int:
    print(f"Mean guesses in Code and misses in Mass over {games} games, with the standard error in brackets")
    print(f"{'':28}" + "".join(f"{computer:>14}" for computer in COMPUTERS))
    for name, estimates in measure_presets(games):
        print(f"{name:28}{_cells(estimates)}", flush=True)
    return 0


def _print_grids(
    keys: list[str],
    games: int,
    compare: Callable[[Size, int, int], Iterable[Estimate]],
    columns: Iterable[str],
) -> int:
    print(f"Mean misses over {games} games, with the standard error in brackets")
    print("grid  bar  level" + "".join(f"{name:>14}" for name in columns))
    for size, level in product([PAIRED[key] for key in keys or PAIRED], LEVELS):
        print(f"{size.side:4}{size.bar:5}{level:7}{_cells(compare(size, level, games))}", flush=True)
    return 0


def _cells(estimates: Iterable[Estimate]) -> str:
    return "".join(f"{mean:7.2f} ({error:4.2f})" for mean, error in estimates)


def _print_pyodide(games: int) -> int:
    # Only this job needs the build's inputs.
    from packager.bench.opponents.pyodide import timed_sample_in_pyodide

    native, page = timed_sample(games), timed_sample_in_pyodide(games)
    yardstick = max(max(page[f"Mass {level}, master"].decisions) for level in LEVELS)
    print(
        f"{'In Pyodide':18}{_TIME_HEADING}{'longest':>9}{'/ Mass master':>15}{'99% / native':>14}"
        f"{'stretch 99.9%':>15}  moves"
    )
    for name, (decisions, stretches, moves) in page.items():
        ratio, longest = percentile(decisions, 99) / percentile(native[name].decisions, 99), max(decisions)
        verdict = "as native" if moves == native[name].moves else "DIFFERENT"
        print(
            f"{name:18}{_times(decisions)}{longest:9.1f}{longest / yardstick:15.1f}{ratio:14.1f}"
            f"{percentile(stretches, 99.9):15.1f}  {verdict}"
        )
    return int(any(page[name].moves != native[name].moves for name in native))


_TIME_HEADING = f"{'mean ms':>9}{'99% ms':>9}"


def _times(decisions: list[float]) -> str:
    return f"{fmean(decisions):9.2f}{percentile(decisions, 99):9.2f}"
