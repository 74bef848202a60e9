"""Running Python scripts in Pyodide, under Node, at build time."""

import json
import tempfile
from pathlib import Path
from typing import Any

from packager.inputs import pins
from packager.inputs.node import node_program, npm_package
from packager.processes import run_program
from packager.sources import WEB
from packager.trees import Tree, unzipped, write_tree, zipped

INSIDE = Path(__file__).parent / "inside"


def compile_modules(
    sources: Tree, *, wanted: list[str] | None = None, left_out: list[str] | None = None, asserts: bool
) -> tuple[Tree, dict[str, str]]:
    """Bytecode for the wanted modules (or all) and whatever they can import, and who imports each."""
    settings = {"wanted": wanted, "left_out": left_out or [], "optimize": 0 if asserts else 1}
    files = {"in.zip": zipped(sources, deflate=False), "script.py": (INSIDE / "bytecode.py").read_bytes()}
    with tempfile.TemporaryDirectory() as job:
        command = [INSIDE / "stock.cjs", npm_package(pins.PYODIDE)]
        importers = _run(command, Path(job), files, settings, "The Python code did not compile.")
        return unzipped(Path(job, "out.zip").read_bytes()), importers


def run_as_shipped(script: bytes, settings: object, core: Tree, library: Tree, game: Tree) -> Any:
    """What the script's `check` answers, in a Python started as the page starts it."""
    files = {
        **core,
        "library": zipped(library, deflate=False),
        "game": zipped(game, deflate=False),
        "loader.js": b"".join((WEB / "loader" / name).read_bytes() for name in ("unzip.js", "python.js")),
        "script.py": script,
    }
    with tempfile.TemporaryDirectory() as job:
        failure = "The game does not run on the Python and pygame-ce that would be shipped."
        return _run([INSIDE / "shipped.cjs"], Path(job), files, settings, failure)


def _run(command: list[Path], job: Path, files: Tree, settings: object, failure: str) -> Any:
    write_tree({**files, "settings.json": json.dumps(settings).encode()}, job)
    run_program([node_program("node"), *command, job], failure)
    return json.loads((job / "answer.json").read_bytes())
