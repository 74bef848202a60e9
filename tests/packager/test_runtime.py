"""The cut-down Python keeps whatever the game can reach, and the build notices when it does not."""

import pytest

from packager.errors import BuildError
from packager.inputs import pins
from packager.inputs.node import npm_package
from packager.runtime import wasm
from packager.runtime.core import pyodide_core
from packager.runtime.jobs import compile_modules, run_as_shipped
from packager.runtime.library import python_library
from packager.runtime.needs import imported_modules
from packager.runtime.smoke import smoke_test
from packager.site.fonts import font_files
from packager.trees import under
from packager.wheel.choice import pygame_wheel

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


@pytest.fixture(scope="module")
def shipped():
    wheel = pygame_wheel(None)
    game = {**compile_modules(SOURCES, asserts=True)[0], **under("game/assets/fonts", font_files())}
    return pyodide_core(wheel), python_library(SOURCES, wheel), game


def test_what_only_a_rare_path_needs_is_there(shipped):
    script = b"import json, game.rare\ndef check(_): return json.dumps(game.rare.rarely())"
    answer = run_as_shipped(script, None, *shipped)
    assert answer == ["Point(x=1)", "ğ", "LATIN SMALL LETTER G WITH BREVE", 1, 1 / 3]


def test_what_nothing_needs_is_gone(shipped):
    assert not [name for name in shipped[1] if name.startswith(("asyncio", "email", "logging"))]


@pytest.mark.parametrize(
    ("lost", "cause"), [("colorsys.pyc", "No module named 'colorsys'"), ("encodings/utf_16.pyc", "utf-16")]
)
def test_the_build_notices_a_lost_module(shipped, lost, cause):
    core, library, game = shipped
    with pytest.raises(BuildError, match=cause):
        smoke_test(SOURCES, core, {name: code for name, code in library.items() if name != lost}, game)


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
    binary = (npm_package(pins.PYODIDE) / "pyodide.asm.wasm").read_bytes()
    module = wasm.Module(binary)
    module.set_exports(module.exports())
    module.set_bodies(module.bodies())
    assert bytes(module) == binary


def test_every_symbol_that_pygame_links_to_is_still_exported(shipped):
    stock = wasm.Module((npm_package(pins.PYODIDE) / "pyodide.asm.wasm").read_bytes())
    libraries = [content for name, content in pygame_wheel(None).items() if name.endswith(".so")]
    linked = {entry.name for library in libraries for entry in wasm.Module(library).imports()}
    needed = linked & {entry.name for entry in stock.exports()}
    assert len(needed) > 100
    assert needed <= {entry.name for entry in wasm.Module(shipped[0]["wasm"]).exports()}
