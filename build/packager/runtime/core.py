"""Pyodide's JavaScript and WebAssembly, without what neither pygame-ce nor the game can reach.

Pyodide exports all of C's and C++'s libraries, for any package that might be loaded. Linking those
symbols is a large part of its start. We know the one package, so the rest can go.
"""

import re
from pathlib import Path

from packager.inputs import pins
from packager.inputs.cache import cached_folder
from packager.inputs.node import npm_package
from packager.progress import announce
from packager.runtime import wasm
from packager.runtime.jobs import loader_script, run_in_stock, shake_script
from packager.trees import Tree, digest, read_tree, write_tree
from packager.wheel.compiling import MODULE_PATH, is_our_own

# The opcodes of call, return_call and ref.func, and the index after each. This also matches bytes that only
# look like them, which keeps a function too many but never loses one.
_CALL = re.compile(rb"[\x10\x12\xd2](?=([\x80-\xff]{0,4}[\x00-\x7f]))")
# SDL's inline JavaScript lies among its strings.
_STRING = re.compile(rb"[\t\n -~]{8,}")
_ZEROS = re.compile(rb"\x00{1024,}")
_TRAP = b"\x00\x00\x0b"
_MEMORY_BASE = 1024


def pyodide_core(wheel: Tree) -> Tree:
    """The files `script` and `wasm`, and `pygame` if the wheel is our own."""
    libraries = [content for name, content in wheel.items() if name.endswith(".so")]
    linked = {entry.name for library in libraries for entry in wasm.Module(library).imports()}
    inline = [text for library in libraries for text in _STRING.findall(library) if b";" in text]
    # The bench reads the stack pointer.
    named = {"stackSave", *re.findall(r"\w+", b" ".join([loader_script(), *inline]).decode())}

    def fill(folder: Path) -> None:
        announce("Cutting Pyodide to what pygame-ce uses")
        stock = npm_package(pins.PYODIDE)
        module = wasm.Module((stock / "pyodide.asm.wasm").read_bytes())
        # The loader stands in for OpenGL.
        imported = linked | {
            entry.name for entry in module.imports() if not entry.name.startswith("emscripten_gl")
        }
        script = shake_script((stock / "pyodide.asm.js").read_bytes(), sorted(imported), sorted(named))
        _drop_exports(module, linked, script)
        _empty_unreachable_functions(module)
        _blank_cjk_tables(module)
        write_tree({"script": script.encode(), "wasm": bytes(module)}, folder)

    recipe = read_tree(
        Path(__file__).parent, "core.py", "wasm.py", "inside/cjk_tables.py", "inside/shake.cjs"
    )
    name = digest({**recipe, "linked": repr((pins.PYODIDE, sorted(linked | named))).encode()})
    core = read_tree(cached_folder(f"cores/{name}", fill))
    return {**core, "pygame": wheel[MODULE_PATH]} if is_our_own(wheel) else core


def _drop_exports(module: wasm.Module, linked: set[str], script: str) -> None:
    wanted = linked | {entry.name for entry in module.imports()} | set(re.findall(r"\w+", script))
    module.set_exports([entry for entry in module.exports() if {entry.name, f"_{entry.name}"} & wanted])


def _empty_unreachable_functions(module: wasm.Module) -> None:
    """Bodies are emptied, not removed, so that no index changes."""
    imported = sum(entry.kind == wasm.FUNCTION for entry in module.imports())
    bodies = dict(enumerate(module.bodies(), imported))
    exported = [entry.target for entry in module.exports() if entry.kind == wasm.FUNCTION]
    waiting = [*exported, *module.table_functions(), wasm.Reader(module[wasm.START]).number()]
    reached = set()
    while waiting:
        index = waiting.pop()
        if index in bodies and index not in reached:
            reached.add(index)
            waiting += [wasm.Reader(callee).number() for callee in set(_CALL.findall(bodies[index]))]
    module.set_bodies([body if index in reached else _TRAP for index, body in bodies.items()])


def _blank_cjk_tables(module: wasm.Module) -> None:
    """They are a sixth of the download. The build refuses a game that names one of these codecs."""
    memory = bytearray(_MEMORY_BASE) + module.data()
    for address, size in run_in_stock("cjk_tables.py", {}, None, "Pyodide's tables could not be found.")[1]:
        memory[address : address + size] = bytes(size)
    # Memory starts as zeros, so long runs of them need not be stored.
    edges = [0, *(edge for run in _ZEROS.finditer(memory) for edge in run.span()), len(memory)]
    spans = zip(edges[::2], edges[1::2], strict=True)
    module.set_data({start: bytes(memory[start:end]) for start, end in spans if start < end})
