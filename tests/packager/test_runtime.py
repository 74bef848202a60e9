"""The cut-down Python keeps whatever the game can reach, and the build notices when it does not."""

import pytest

from packager.errors import BuildError
from packager.inputs import pins
from packager.inputs.node import npm_package
from packager.runtime import instructions as op
from packager.runtime import wasm
from packager.runtime.image import Image
from packager.runtime.jobs import run_as_shipped, run_in_stock
from packager.runtime.library import python_library
from packager.runtime.needs import imported_modules
from packager.runtime.offsets import offsets
from packager.runtime.snapshot import smoke_test, with_snapshot
from packager.site.bundle import compiled_runtime, game_sources, shipped_runtime
from packager.wheel.choice import pygame_wheel
from tests.support.tiers import full

SOURCES = {
    "main.py": b"",
    "game/__init__.py": b'"Docstrings are taken out."\nfrom __future__ import annotations',
    "game/rare.py": b"""
def rarely():
    import colorsys, dataclasses, gettext, unicodedata

    point = dataclasses.make_dataclass("Point", ["x"])(1)
    turkish = b"\\xf0".decode("cp1254")
    return [repr(point), turkish, unicodedata.name(turkish), gettext.c2py("n != 1")(2), colorsys.ONE_THIRD]
""",
}


STOCK = "pyodide.asm.wasm"
# Much of the interpreter, and of the C library beneath it.
WORKOUT = b"""
import collections, functools, hashlib, heapq, itertools, json, math, re, struct, traceback, zlib

def check(settings):
    numbers = [(n * 7919 % 997 + 1) / 998 * 10 ** (n % 7 - 4) for n in range(300)]
    names = "acosh asinh atan cbrt cos erf erfc exp exp2 expm1 gamma lgamma log log10 log1p log2 sin tan"
    letters = "".join(map(chr, range(0x20, 0xD800, 7)))
    results = [
        [[getattr(math, name)(x + 1) for x in numbers] for name in names.split()],
        [(x ** 1.7, math.sin(x * 1e22), f"{x:.3e} {x:012,.4f}", float(repr(x)), x.hex()) for x in numbers],
        [letters.upper(), letters.casefold(), letters.title(), re.findall(r"(?i)\\w\\d|\\s", letters)],
        [(c.isalpha(), c.isnumeric(), c.isprintable(), c.isidentifier()) for c in letters],
        [letters.encode(codec) for codec in ("utf-8", "utf-16", "utf-32")],
        hashlib.sha256(letters.encode()).hexdigest(),
        [zlib.decompress(zlib.compress(letters.encode(), level)) for level in (1, 9)],
        [7**900 // 3**400, math.isqrt(10**99), pow(3, 10**20, 10**30 + 1), struct.pack("<e3d", 1, 2, 3, 4)],
        [collections.Counter(letters.lower()).most_common(9), heapq.nsmallest(9, numbers)],
        [list(itertools.permutations("abcd")), functools.reduce(max, numbers), json.dumps(letters)],
    ]
    try:
        eval("[n for n in range(3)].apend(1)")
    except AttributeError as error:
        results.append(traceback.format_exception_only(error))
    return json.dumps([hashlib.sha256(repr(result).encode()).hexdigest() for result in results])
"""


@pytest.fixture(scope="module")
def shipped():
    return shipped_runtime(game_sources(), pygame_wheel(None))


def test_what_only_a_rare_path_needs_is_there():
    script = b"import json, game.rare\ndef check(*_): return json.dumps(game.rare.rarely())"
    answer = run_as_shipped(script, None, *compiled_runtime(SOURCES, pygame_wheel(None)))
    assert answer == ["Point(x=1)", "ğ", "LATIN SMALL LETTER G WITH BREVE", 1, 1 / 3]


def test_what_nothing_needs_is_gone(shipped):
    names = shipped.archives["library"]
    assert not [name for name in names if name.startswith(("asyncio", "email", "logging"))]
    script = b"import json, sys\ndef check(*_): return json.dumps(sys.builtin_module_names)"
    built_in = run_as_shipped(script, None, *shipped)
    assert {"_decimal", "_ctypes", "_md5", "_random", "pyexpat", "unicodedata"}.isdisjoint(built_in)
    assert {"_json", "_sha2", "math", "zlib"} <= set(built_in)
    assert len(shipped.core["wasm"]) < 0.5 * (npm_package(pins.PYODIDE) / STOCK).stat().st_size


def test_c_functions_lose_their_docstrings_and_keep_their_signatures(shipped):
    script = b"import json\ndef check(*_): return json.dumps([len.__doc__, len.__text_signature__])"
    assert run_as_shipped(script, None, *shipped) == [None, "($module, obj, /)"]


def test_functions_lose_their_annotations_and_named_tuples_keep_their_fields(shipped):
    script = b"""import json
from game.ui.box import Box
def check(*_): return json.dumps([Box.inset.__annotations__, Box._fields])"""
    assert run_as_shipped(script, None, *shipped) == [{}, ["x", "y", "w", "h"]]


def test_the_cut_python_works_out_the_same_as_the_whole_one(shipped):
    script = WORKOUT + b"def main(*_): return {}, json.loads(check(None))"
    ours = run_as_shipped(WORKOUT, None, *shipped)
    assert ours == run_in_stock(script, {}, None, "The workout failed.")[1]


@pytest.mark.full
def test_two_snapshots_are_the_same_bytes_in_any_time_zone_and_language(monkeypatch):
    runtime = compiled_runtime(game_sources(), pygame_wheel(None))
    first = with_snapshot(runtime)
    monkeypatch.setenv("TZ", "Asia/Tokyo")
    monkeypatch.setenv("LANG", "tr_TR.UTF-8")
    assert with_snapshot(runtime) == first


@pytest.mark.parametrize(
    ("role", "lost", "cause"),
    [
        ("library", "hashlib.pyc", "No module named 'hashlib'"),
        full("library", "encodings/utf_16.pyc", "utf-16"),
        full("game", "game/assets/sprites/logo.svg", "logo.svg"),
    ],
)
def test_the_build_notices_a_lost_file(shipped, role, lost, cause):
    left = {name: content for name, content in shipped.archives[role].items() if name != lost}
    with pytest.raises(BuildError, match=cause):
        smoke_test(game_sources(), shipped.core, {**shipped.archives, role: left})


def test_the_build_notices_a_wheel_that_paints_nothing(shipped):
    mute = shipped.core["pygame"].replace(b"('2d').putImageData(", b"('2d').x?.valueOf?.(")
    assert mute != shipped.core["pygame"]
    with pytest.raises(BuildError, match="put only 0 colours"):
        smoke_test(game_sources(), {**shipped.core, "pygame": mute}, shipped.archives)


def test_a_base_that_is_used_in_an_unknown_way_may_reach_any_constant():
    base, local = (op.GLOBAL_GET, 0), (op.LOCAL_GET, 3)
    plain = [base, (op.LOCAL_SET, 3), (op.CONST, 7), local, (op.CONST, 500), (op.ADD, 0), (op.END, 0)]
    assert offsets(plain, 0) == ({500}, {500})
    assert offsets([*plain, (op.CONST, 900), local, (op.ADD, 0), (op.END, 0)], 0) == ({500}, {0, 7, 500, 900})


def test_a_list_of_modules_closes_up_when_entries_are_dropped():
    image = Image(wasm.Module((npm_package(pins.PYODIDE) / STOCK).read_bytes()))
    before = {name: image.word(at + 4) for name, at in image.entries("PyImport_Inittab", 8).items()}
    image.drop_entries("PyImport_Inittab", 8, {"_csv", "_ctypes"})
    after = {name: image.word(at + 4) for name, at in image.entries("PyImport_Inittab", 8).items()}
    assert after == {name: start for name, start in before.items() if name not in ("_csv", "_ctypes")}
    assert len(after) == len(before) - 2


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"def f():\n import numpy", "game/a.py imports numpy"),
        (b"import asyncio", "game/a.py imports asyncio"),
        (b"''.encode('shift_jis')", "codec shift_jis"),
        (b"def (", "game/a.py, line 1"),
    ],
)
def test_what_the_page_cannot_have_is_refused(source, cause):
    with pytest.raises(BuildError, match=cause):
        python_library({"game/a.py": source}, pygame_wheel(None))


def test_imports_for_the_type_checker_cost_nothing():
    source = b"if TYPE_CHECKING:\n import decimal\nelse:\n import heapq"
    assert list(imported_modules({"game/a.py": source})) == ["heapq"]


def test_a_module_survives_being_taken_apart():
    binary = (npm_package(pins.PYODIDE) / STOCK).read_bytes()
    module = wasm.Module(binary)
    module.set_exports(module.exports())
    module.set_bodies(module.bodies())
    assert bytes(module) == binary


def test_every_symbol_that_pygame_links_to_is_still_exported(shipped):
    stock = wasm.Module((npm_package(pins.PYODIDE) / STOCK).read_bytes())
    libraries = [content for name, content in pygame_wheel(None).items() if name.endswith(".so")]
    linked = {entry.name for library in libraries for entry in wasm.Module(library).imports()}
    needed = linked & {entry.name for entry in stock.exports()}
    assert len(needed) > 100
    assert needed <= {entry.name for entry in wasm.Module(shipped.core["wasm"]).exports()}
