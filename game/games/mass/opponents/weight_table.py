"""The master's table for a level: a weight for every layout, and the plans that go with those weights.

A file is zlib around one line of JSON and then columns of one byte a layout: all trims, all first bars, all
second bars, and so on. It lists one layout of each family of symmetric images, in grades of like weight.
"""

import json
import zlib
from functools import cache
from typing import NamedTuple

from game.core.host import asset
from game.games.mass.size import JUNIOR, STANDARD, Size

TRAINED = (STANDARD, JUNIOR)  # The sizes that have these tables. The others weigh pairs of bars.
# A layout weighs its grade's weight times UNTRIMMED plus its trim.
UNTRIMMED = 96


class Grade(NamedTuple):
    weight: int
    trims: bytes
    columns: list[bytes]  # Layout n is the nth bar of each column.


class WeightTable(NamedTuple):
    grades: list[Grade]
    shares: list[int]  # How often each plan is played, by its number. Most are never played.


def table_name(size: Size, level: int) -> str:
    return "-".join(filter(None, ("mass", size.key, f"{level}.bin")))


@cache
def table_of(size: Size, level: int) -> WeightTable:
    with open(asset("tables", table_name(size, level)), "rb") as file:
        return decode(file.read(), level)


def decode(data: bytes, level: int) -> WeightTable:
    line, _, body = zlib.decompress(data).partition(b"\n")
    header, length = json.loads(line), len(body) // (1 + level)
    grades, start = [], 0
    for weight, size in header["grades"]:
        trims, *columns = (body[at : at + size] for at in range(start, len(body), length))
        grades.append(Grade(weight, trims, columns))
        start += size
    return WeightTable(grades, header["shares"])


def encode(table: WeightTable) -> bytes:
    header = {"grades": [[grade.weight, len(grade.trims)] for grade in table.grades], "shares": table.shares}
    columns = zip(*([grade.trims, *grade.columns] for grade in table.grades), strict=True)
    line = json.dumps(header, separators=(",", ":")).encode()
    return zlib.compress(line + b"\n" + b"".join(map(b"".join, columns)), 9)
