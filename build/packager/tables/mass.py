"""Computes the tables of Mass's master, or measures the shipped ones against every layout."""

import argparse
from pathlib import Path

from game.core.host import asset
from game.games.mass.notation import Notation
from game.games.mass.opponents.weight_table import WeightTable, encode, table_name, table_of
from game.games.mass.size import JUNIOR, LEVELS, STANDARD
from packager.tables.mass_families import Families, families_of
from packager.tables.mass_figures import figures_of
from packager.tables.mass_training import WAYS, parts_of, train

# By level: the rounds of weighing, and the plans that are tried.
_EFFORT = {1: (20_000, 20_000), 2: (20_000, 20_000), 3: (10_000, 8_000), 4: (5_000, 3_000)}
_JUNIOR_EFFORT = (20_000, 20_000)
_COMPARED_EFFORT = (800, 500)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", type=int, choices=LEVELS, action="append", help="all four unless given")
    parser.add_argument("--junior", action="store_true", help="the Junior size instead of the standard one")
    job = parser.add_mutually_exclusive_group()
    job.add_argument("--check", action="store_true", help="measure the shipped tables, and write nothing")
    job.add_argument("--compare", action="store_true", help="try each way of weighing, and write nothing")
    job.add_argument("--out", type=Path, default=Path(asset("tables")), help="the folder to write to")


def run(args: argparse.Namespace) -> int:
    if not (args.check or args.compare):
        args.out.mkdir(parents=True, exist_ok=True)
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
            partial = args.out / f"{table_name(size, level)}.partial"
            partial.write_bytes(encode(table))
            partial.replace(args.out / table_name(size, level))
            _report(level, "layouts", table, families)
    return 0


def _report(level: int, way: str, table: WeightTable, families: Families) -> None:
    figures = figures_of(table, families)
    weights, plans = parts_of(families, way).max() + 1, sum(map(bool, table.shares))
    print(
        f"{level:5}  {way:10}  {weights:7}  {plans:5}  {figures.mean:5.2f}  {figures.worst:5.2f}"
        f"  {figures.hiding:6.2f}  {Notation(families.size).secret_text(figures.worst_layout)}",
        flush=True,
    )
