"""What the build runs under Node: scripts in Pyodide, and a JavaScript parser."""

import json
import tempfile
from pathlib import Path
from typing import Any

from packager.inputs import pins
from packager.inputs.node import node_program, npm_package
from packager.processes import run_program
from packager.sources import WEB
from packager.trees import Tree, solid_zip, unzipped, write_tree, zipped

INSIDE = Path(__file__).parent / "inside"
_LOADER = ("unzip.js", "snapshot.js", "python.js")


def compile_modules(
    sources: Tree, *, wanted: list[str] | None = None, left_out: list[str] | None = None, asserts: bool
) -> tuple[Tree, dict[str, str]]:
    """Bytecode for the wanted modules (or all) and whatever they can import, and who imports each."""
    settings = {"wanted": wanted, "left_out": left_out or [], "optimize": 0 if asserts else 1}
    return run_in_stock("bytecode.py", sources, settings, "The Python code did not compile.")


def run_in_stock(script: str, given: Tree, settings: object, failure: str) -> tuple[Tree, Any]:
    """The files and the answer that the script's `main` returns."""
    files = {"in.zip": zipped(given, deflate=False), "script.py": (INSIDE / script).read_bytes()}
    with tempfile.TemporaryDirectory() as job:
        answer = _run([INSIDE / "stock.cjs", npm_package(pins.PYODIDE)], Path(job), files, settings, failure)
        return unzipped(Path(job, "out.zip").read_bytes()), answer


def shake_script(script: bytes, imported: list[str], named: list[str]) -> str:
    """Emscripten's script with only what WebAssembly imports from it, or other JavaScript names."""
    with tempfile.TemporaryDirectory() as job:
        command, settings = (
            [INSIDE / "shake.cjs", npm_package(pins.ACORN)],
            {"imported": imported, "named": named},
        )
        return str(
            _run(command, Path(job), {"script": script}, settings, "Pyodide's script could not be cut.")
        )


def loader_script() -> bytes:
    """The part of the page's loader that starts Python."""
    return b"".join((WEB / "loader" / name).read_bytes() for name in _LOADER)


def run_as_shipped(script: bytes, settings: object, core: Tree, library: Tree, game: Tree) -> Any:
    """What the script's `check` answers, in a Python started as the page starts it."""
    files = {
        **core,
        "library": solid_zip(library),
        "game": solid_zip(game),
        "loader.js": loader_script(),
        "script.py": script,
    }
    with tempfile.TemporaryDirectory() as job:
        failure = "The game does not run on the Python and pygame-ce that would be shipped."
        return _run([INSIDE / "shipped.cjs"], Path(job), files, settings, failure)


def _run(command: list[Path], job: Path, files: Tree, settings: object, failure: str) -> Any:
    write_tree({**files, "settings.json": json.dumps(settings).encode()}, job)
    run_program([node_program("node"), *command, job], failure)
    return json.loads((job / "answer.json").read_bytes())
