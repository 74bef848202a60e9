"""The opponents' time in the page's own Python: Pyodide, here under Node."""

import json
import tempfile
from pathlib import Path

from packager.bench import opponents_games
from packager.bench.opponents_games import Timing
from packager.inputs import pins
from packager.inputs.node import node_program, npm_package
from packager.processes import run_program
from packager.runtime.jobs import INSIDE
from packager.sources import ASSETS, GAME
from packager.trees import read_tree, under, write_tree, zipped

_SCRIPT = b"""
def main(files, games):
    import sys, zipfile
    zipfile.ZipFile("/tmp/in.zip").extractall("/app")
    sys.path.insert(0, "/app")
    from opponents_games import timed_sample
    return {}, timed_sample(games)
"""


def timed_sample_in_pyodide(games: int) -> dict[str, Timing]:
    sources = {
        **under("game", read_tree(GAME, "**/*.py")),
        **under("game/assets", read_tree(ASSETS, "tables/*")),
        "opponents_games.py": Path(opponents_games.__file__).read_bytes(),
    }
    files = {"in.zip": zipped(sources, deflate=False), "script.py": _SCRIPT, "settings.json": b"%d" % games}
    with tempfile.TemporaryDirectory() as job:
        write_tree(files, Path(job))
        command = [node_program("node"), INSIDE / "stock.cjs", npm_package(pins.PYODIDE), Path(job)]
        run_program(command, "The opponents did not run in Pyodide.")
        return {name: Timing(*row) for name, row in json.loads(Path(job, "answer.json").read_bytes()).items()}
