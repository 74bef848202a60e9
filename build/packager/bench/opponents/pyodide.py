"""The opponents' time in the page's own Python: Pyodide, here under Node."""

from pathlib import Path

from packager.bench.opponents.games import Timing
from packager.runtime.jobs import run_in_stock
from packager.sources import ASSETS, GAME
from packager.trees import read_tree, under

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
        "opponents_games.py": Path(__file__).with_name("games.py").read_bytes(),
    }
    _, rows = run_in_stock(_SCRIPT, sources, games, "The opponents did not run in Pyodide.")
    return {name: Timing(*row) for name, row in rows.items()}
