"""The standard library and pygame-ce as bytecode, cut to what the game can reach."""

import json
import sys
from encodings import aliases, normalize_encoding
from pathlib import Path
from typing import NamedTuple

from packager.errors import BuildError
from packager.inputs import pins
from packager.inputs.cache import cached_folder
from packager.inputs.node import npm_package
from packager.progress import announce
from packager.runtime.jobs import compile_modules
from packager.runtime.needs import imported_modules, module_name, named_codecs
from packager.trees import Tree, digest, read_tree, unzipped, zipped
from packager.wheel.compiling import MODULE_PATH, is_our_own

_HERE = Path(__file__).parent
# Imported by name from C or JavaScript.
_STARTING = """_pyodide _pyodide._future_helper _pyodide.docstring _pyodide.jsbind collections.abc
    encodings importlib importlib.util os pyodide._package_loader pyodide.code pyodide.ffi site traceback"""
# Every import statement in a kept module is followed, even inside a function, unless it is conditional
# and leads here. These serve the interactive prompt, self-tests, deprecated calls and unused features.
# One that the game imports itself is kept.
_TOOLS = "_pyrepl doctest pdb pydoc rlcompleter unittest"
LEFT_OUT = f"""{_TOOLS} _py_abc _pydatetime _socket argparse ast dataclasses decimal difflib encodings.mbcs
    fractions hashlib importlib.abc importlib.metadata importlib.readers importlib.resources inspect locale
    logging ntpath pathlib pickle pkgutil pprint shutil statistics subprocess sysconfig tempfile threading
    tokenize tracemalloc unicodedata"""
_UNAVAILABLE = ("asyncio", "pyodide.webloop", "pyodide.http", "pyodide.console")
_CJK = "_codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _multibytecodec"
# The C modules that only an import statement leads to. Python's own C code imports the others.
_OPTIONAL_C = f"""{_CJK} _asyncio _blake2 _bz2 _contextvars _csv _ctypes _datetime _decimal _elementtree
    _locale _lsprof _md5 _opcode _pickle _posixsubprocess _queue _random _sha1 _sha3 _socket _statistics
    _symtable _tokenize _zoneinfo array cmath mmap pyexpat select unicodedata"""


class Library(NamedTuple):
    files: Tree
    unused_c_modules: frozenset[str]


def python_library(game_sources: Tree, wheel: Tree) -> Library:
    """All that Python can import in the page, but for the game and our own compiled module of pygame-ce."""
    sources = {**_standard_sources(), **_python_files(wheel)}
    wanted = {*_STARTING.split(), *_wanted_by_game(game_sources, sources), *_pygame_modules(wheel)}
    # What another wheel's rare paths need is unknown, so only the developer tools are left out.
    ours = is_our_own(wheel)
    if not ours:
        wanted.add("_sysconfigdata__emscripten_wasm32-emscripten")
    wanted &= {*map(module_name, sources), *_OPTIONAL_C.split()}
    data = {name: file for name, file in wheel.items() if name not in sources and ".dist-info/" not in name}
    if ours:
        del data[MODULE_PATH]
    files, reached = _bytecode(sources, sorted(wanted), (LEFT_OUT if ours else _TOOLS).split())
    return Library({**files, **data}, frozenset((_OPTIONAL_C if ours else _CJK).split()) - reached)


def _wanted_by_game(game_sources: Tree, sources: Tree) -> list[str]:
    needed = imported_modules(game_sources)
    present = {*map(module_name, sources), *sys.stdlib_module_names}
    for name, path in needed.items():
        if name.startswith(_UNAVAILABLE) or name.partition(".")[0] not in present:
            raise BuildError(f"{path} imports {name}, which the page does not have.")
    codecs = [normalize_encoding(name) for name in named_codecs(game_sources)]
    codecs = [aliases.aliases.get(name, name) for name in codecs]
    for codec in codecs:
        if b"_multibytecodec" in sources.get(f"encodings/{codec}.py", b""):
            raise BuildError(f"The game names the codec {codec}, whose tables the page does not have.")
    return [*needed, *(f"encodings.{codec}" for codec in codecs)]


def _python_files(tree: Tree) -> Tree:
    return {name: content for name, content in tree.items() if name.endswith(".py")}


def _pygame_modules(wheel: Tree) -> list[str]:
    """Its C code imports some of these by name."""
    return [module_name(name) for name in _python_files(wheel) if name.count("/") <= 1]


def _standard_sources() -> Tree:
    stock = _python_files(unzipped((npm_package(pins.PYODIDE) / "python_stdlib.zip").read_bytes()))
    # Two empty base classes are all it takes from importlib.abc, which brings in forty modules.
    hook = "_pyodide/_importhook.py"
    stock[hook] = stock[hook].replace(
        b"from importlib.abc import Loader, MetaPathFinder", b"Loader = MetaPathFinder = object"
    )
    return {**stock, **read_tree(_HERE / "overlay", "**/*.py")}


def _bytecode(sources: Tree, wanted: list[str], left_out: list[str]) -> tuple[Tree, set[str]]:
    def fill(folder: Path) -> None:
        announce("Cutting the standard library to what the game can import")
        compiled, importers = compile_modules(sources, wanted=wanted, left_out=left_out, asserts=False)
        (folder / "library.zip").write_bytes(zipped(compiled, deflate=False))
        (folder / "importers.json").write_text(json.dumps(importers, indent=1, sort_keys=True))

    recipe = read_tree(_HERE, "library.py", "jobs.py", "inside/bytecode.py", "inside/stock.cjs")
    name = digest({**sources, **recipe, "wanted": repr((wanted, left_out)).encode()})
    made = read_tree(cached_folder(f"libraries/{name}", fill))
    return unzipped(made["library.zip"]), set(json.loads(made["importers.json"]))
