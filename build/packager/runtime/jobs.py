"""What the build runs under Node: scripts in Pyodide, and a JavaScript parser."""

import json
import tempfile
from pathlib import Path
from typing import Any

from packager.inputs import pins
from packager.inputs.node import node_program, npm_package
from packager.processes import run_program
from packager.sources import WEB
from packager.trees import Tree, read_tree, unzipped, write_tree, zipped

Json = Any  # Its shape is up to the script that answers.

INSIDE = Path(__file__).parent / "inside"
_LOADER = ("unzip.js", "snapshot.js", "python.js")


def compile_modules(
    sources: Tree, *, wanted: list[str] | None = None, left_out: list[str] | None = None, asserts: bool
) -> tuple[Tree, dict[str, str]]:
    """Bytecode for the wanted modules (or all) and whatever they can import, and who imports each."""
    settings = {"wanted": wanted, "left_out": left_out or [], "optimize": 0 if asserts else 1}
    return run_in_stock(
        (INSIDE / "bytecode.py").read_bytes(), sources, settings, "The Python code did not compile."
    )


def run_in_stock(script: bytes, given: Tree, settings: object, failure: str) -> tuple[Tree, Json]:
    """The files and the answer that the script's `main` returns."""
    files = {"in.zip": zipped(given, deflate=False), "script.py": script}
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


def run_as_shipped(script: bytes, settings: object, core: Tree, archives: dict[str, Tree]) -> Json:
    """What the script's `check` answers, in a Python started as the page starts it. Archives are by role."""
    files = {**_as_in_the_page(core, archives), "script.py": script}
    with tempfile.TemporaryDirectory() as job:
        failure = "The game does not run on the Python and pygame-ce that would be shipped."
        given = {"roles": [role for role in archives if role != "plain"], "check": settings}
        return _run([INSIDE / "shipped.cjs"], Path(job), files, given, failure)


def memory_after(script: bytes, core: Tree, archives: dict[str, Tree]) -> tuple[Tree, Json]:
    """A snapshot of Python once it has run the script's `prepare`, and what that answered."""
    files = {**_as_in_the_page(core, archives), "script.py": script}
    with tempfile.TemporaryDirectory() as job:
        failure = "The game could not be imported by the Python and pygame-ce that would be shipped."
        answer = _run([INSIDE / "snapshot.cjs"], Path(job), files, list(archives), failure)
        return read_tree(Path(job, "snapshot")), answer


def _as_in_the_page(core: Tree, archives: dict[str, Tree]) -> Tree:
    zips = {role: zipped(files, deflate=False) for role, files in archives.items()}
    return {**core, **zips, "loader.js": loader_script()}


def _run(command: list[Path], job: Path, files: Tree, settings: object, failure: str) -> Json:
    write_tree({**files, "settings.json": json.dumps(settings).encode()}, job)
    run_program([node_program("node"), *command, job], failure)
    return json.loads((job / "answer.json").read_bytes())
