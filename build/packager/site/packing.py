"""pygbag packs the game into its archive, and fills in the page's template."""

import sys
import tempfile
from pathlib import Path

from packager.processes import run_program
from packager.trees import Tree, digest, unzipped, write_tree, zipped

# pygbag's entry point. The page imports its bytecode, then asks the host for the first frame.
MAIN = b"import game.host.browser\n"


def archive_name(game: Tree) -> str:
    return f"pegs-and-pins-{digest(game)}"


def pack(game: Tree, template: str, icon: bytes) -> tuple[bytes, str]:
    """The archive, and the page that names it."""
    # pygbag passes over bytecode and refuses WAV files, so the game rides in an inner zip.
    app = {"main.py": MAIN, "game.zip": zipped(game, deflate=False)}
    name = archive_name(game)
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        write_tree(app, work / name)
        write_tree({"index.html": template.encode(), "icon.png": icon}, work)
        options = ["--build", "--no_opt", "--template", "index.html", "--icon", "icon.png"]
        run_program(
            [sys.executable, "-m", "pygbag", *options, name], "pygbag could not pack the game.", cwd=work
        )
        web = work / name / "build" / "web"
        # Zipped again without this machine's clock, permissions and order of files.
        archive = zipped(unzipped((web / f"{name}.apk").read_bytes()))
        return archive, (web / "index.html").read_text(encoding="utf-8")
