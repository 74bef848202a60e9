"""Computes the tables of Mass's master, or measures the shipped ones against every layout."""

import argparse
from collections.abc import Sequence
from itertools import product
from pathlib import Path

import numpy as np

from game.core.host import asset
from game.core.text.phrases import Refusal
from game.games.mass.notation import Notation
from game.games.mass.opponents.pair_table import PAIRED, pair_table_name
from game.games.mass.opponents.weight_table import WeightTable, encode, table_name, table_of
from game.games.mass.size import JUNIOR, LEVELS, STANDARD, Size
from packager.tables.mass_families import Families, families_of
from packager.tables.mass_figures import figures_of
from packager.tables.mass_pair_training import Field, encode_pairs, shipped_pairs, train_pairs
from packager.tables.mass_training import WAYS, parts_of, train

# By level: the rounds of weighing, and the plans that are tried.
_EFFORT = {1: (20_000, 20_000), 2: (20_000, 20_000), 3: (10_000, 8_000), 4: (5_000, 3_000)}
_JUNIOR_EFFORT = (20_000, 20_000)
_COMPARED_EFFORT = (800, 500)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", type=int, choices=LEVELS, action="append", help="all four unless given")
    size = parser.add_mutually_exclusive_group()
    size.add_argument("--junior", action="store_true", help="the Junior size instead of the standard one")
    size.add_argument(
        "--pairs",
        nargs="*",
        choices=PAIRED,
        metavar="SIZE",
        help="the other sizes, or some such as 4in10",
    )
    job = parser.add_mutually_exclusive_group()
    job.add_argument("--check", action="store_true", help="measure the shipped tables, and write nothing")
    job.add_argument("--compare", action="store_true", help="try each way of weighing, and write nothing")
    job.add_argument("--out", type=Path, default=Path(asset("tables")), help="the folder to write to")


def run(args: argparse.Namespace) -> int:
    if args.pairs is not None and (args.compare or args.level and not args.check):
        raise Refusal("--pairs takes no --compare, and --level only with --check.")
    if not (args.check or args.compare):
        args.out.mkdir(parents=True, exist_ok=True)
    if args.pairs is not None:
        sizes = [PAIRED[key] for key in args.pairs or PAIRED]
        return _check_pairs(sizes, args.level or LEVELS) if args.check else _write_pairs(sizes, args.out)
    print("level  weights on  weights  plans   mean  worst  hiding  worst layout", flush=True)
    size = JUNIOR if args.junior else STANDARD
    for level in args.level or LEVELS:
        families = families_of(size, level)
        if args.check:
            _report(level, "layouts", table_of(size, level), families)
        elif args.compare:
            for way in WAYS:
                _report(level, way, train(families, parts_of(families, way), *_COMPARED_EFFORT), families)
        else:
            table = train(
                families, parts_of(families, "layouts"), *(_JUNIOR_EFFORT if args.junior else _EFFORT[level])
            )
            _write(args.out / table_name(size, level), encode(table))
            _report(level, "layouts", table, families)
    return 0


def _write_pairs(sizes: list[Size], folder: Path) -> int:
    for size in sizes:
        table = encode_pairs(size, [train_pairs(Field(size, level)) for level in LEVELS])
        _write(folder / pair_table_name(size), table)
        print(f"{pair_table_name(size)}: {len(table):,} bytes", flush=True)
    return 0


def _check_pairs(sizes: list[Size], levels: Sequence[int]) -> int:
    """The plans are a sample, so luck makes the worst layout seem a little worse than it is."""
    print("grid  bar  level  plans   mean  worst  worst layout", flush=True)
    for size, level in product(sizes, levels):
        field, weights = Field(size, level), shipped_pairs(size, level)
        misses = field.mean_misses(weights, field.rounds)
        mean = np.average(misses, weights=field.members)
        worst = tuple(sorted(size.bars[bar] for bar in field.heads[misses.argmax()]))
        print(
            f"{size.side:4}{size.bar:5}{level:7}{field.rounds:7}{mean:7.2f}"
            f"{misses.max():7.2f}  {Notation(size).secret_text(worst)}",
            flush=True,
        )
    return 0


def _write(path: Path, table: bytes) -> None:
    partial = path.with_name(f"{path.name}.partial")
    partial.write_bytes(table)
    partial.replace(path)


def _report(level: int, way: str, table: WeightTable, families: Families) -> None:
    figures = figures_of(table, families)
    weights, plans = parts_of(families, way).max() + 1, sum(map(bool, table.shares))
    print(
        f"{level:5}  {way:10}  {weights:7}  {plans:5}  {figures.mean:5.2f}  {figures.worst:5.2f}"
        f"  {figures.hiding:6.2f}  {Notation(families.size).secret_text(figures.worst_layout)}",
        flush=True,
    )
