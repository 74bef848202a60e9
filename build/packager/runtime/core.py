"""Pyodide's JavaScript and WebAssembly."""

from packager.inputs import pins
from packager.inputs.node import npm_package
from packager.trees import Tree


def pyodide_core() -> Tree:
    folder = npm_package(pins.PYODIDE)
    return {
        "script": (folder / "pyodide.asm.js").read_bytes(),
        "wasm": (folder / "pyodide.asm.wasm").read_bytes(),
    }
