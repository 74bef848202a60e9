"""Pyodide's JavaScript and WebAssembly, without what neither pygame-ce nor the game can reach.

Pyodide exports all of C's and C++'s libraries, for any package that might be loaded. Linking those
symbols is a large part of its start. We know the one package, so the rest can go. So can the C modules
that nothing imports.
"""

import re
from pathlib import Path

from packager.inputs import pins
from packager.inputs.cache import cached_folder
from packager.inputs.node import npm_package
from packager.progress import announce
from packager.runtime import wasm
from packager.runtime.addresses import with_fixed_addresses
from packager.runtime.image import WORD, Image, store_memory
from packager.runtime.jobs import loader_script, shake_script
from packager.runtime.pruning import prune
from packager.trees import Tree, digest, read_tree, write_tree
from packager.wheel.compiling import MODULE_PATH, is_our_own

# SDL's inline JavaScript lies among its strings.
_STRING = re.compile(rb"[\t\n -~]{8,}")
_BUILT_IN, _BUILT_IN_BYTES = "PyImport_Inittab", 2 * WORD
_FROZEN, _FROZEN_BYTES = ("_PyImport_FrozenBootstrap", "_PyImport_FrozenStdlib"), 4 * WORD
_NEVER_IMPORTED = ("ntpath", "runpy")
# Nothing here is C++. Its streams would still be set up, and the names of its exceptions made readable.
_STUBS = {"_ZNSt3__28ios_base4InitC2Ev": b"\x00\x20\x00\x0b", "__cxa_demangle": b"\x00\x00\x0b"}
_RECIPE = "addresses.py core.py image.py instructions.py offsets.py pruning.py wasm.py inside/shake.cjs"


def pyodide_core(wheel: Tree, unused_modules: frozenset[str]) -> Tree:
    """The files `script` and `wasm`, and `pygame` if the wheel is our own."""
    libraries = [content for name, content in wheel.items() if name.endswith(".so")]
    imports = {entry for library in libraries for entry in wasm.Module(library).imports()}
    linked = {entry.name for entry in imports}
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
        image = Image(module)
        if is_our_own(wheel):
            _stub_out(module, image)
        _drop_exports(module, linked, script)
        _drop_unreachable(module, image, unused_modules)
        if is_our_own(wheel):
            script = with_fixed_addresses(script, module, wasm.Module(wheel[MODULE_PATH]))
        write_tree({"script": script.encode(), "wasm": bytes(module)}, folder)

    choices = repr((pins.PYODIDE, sorted(imports), sorted(named), sorted(unused_modules), is_our_own(wheel)))
    name = digest({**read_tree(Path(__file__).parent, *_RECIPE.split()), "choices": choices.encode()})
    core = read_tree(cached_folder(f"cores/{name}", fill))
    return {**core, "pygame": wheel[MODULE_PATH]} if is_our_own(wheel) else core


def without_frozen(binary: bytes, imported: list[str]) -> tuple[bytes, Tree]:
    """Python carries the bytecode of its first modules. A snapshot that has imported them needs no copy.

    Returns the binary, and what was taken out of it, by address.
    """
    stock = Image(wasm.Module((npm_package(pins.PYODIDE) / "pyodide.asm.wasm").read_bytes()))
    module = wasm.Module(binary)
    memory, taken = module.placed_data(), {}
    for table in _FROZEN:
        for name, entry in stock.entries(table, _FROZEN_BYTES).items():
            if name in (*imported, *_NEVER_IMPORTED):
                start, size = stock.word(entry + WORD), stock.word(entry + 2 * WORD)
                taken[str(start)] = bytes(stock.memory[start : start + size])
                memory[start : start + size] = bytes(size)
    store_memory(module, memory)
    return bytes(module), taken


def _stub_out(module: wasm.Module, image: Image) -> None:
    image.bodies |= {entry.target: _STUBS[entry.name] for entry in module.exports() if entry.name in _STUBS}


def _drop_exports(module: wasm.Module, linked: set[str], script: str) -> None:
    wanted = linked | {entry.name for entry in module.imports()} | set(re.findall(r"\w+", script))
    module.set_exports([entry for entry in module.exports() if {entry.name, f"_{entry.name}"} & wanted])


def _drop_unreachable(module: wasm.Module, image: Image, unused_modules: frozenset[str]) -> None:
    image.drop_entries(_BUILT_IN, _BUILT_IN_BYTES, unused_modules)
    exports = module.exports()
    functions = [entry.target for entry in exports if entry.kind == wasm.FUNCTION]
    addresses = [image.symbols[entry.name] for entry in exports if entry.kind == wasm.GLOBAL]
    # It only puts addresses into globals, and those count where they are read.
    start = image.bodies[module.start()]
    prune(image, module.table_functions(), functions, addresses)
    image.bodies[module.start()] = start
    image.store()
