"""The check that what we are about to ship can import all of the game, and draw."""

from packager.runtime.jobs import INSIDE, run_as_shipped
from packager.runtime.needs import imported_modules, module_name, named_codecs
from packager.trees import Tree


def smoke_test(sources: Tree, core: Tree, library: Tree, game: Tree) -> None:
    needed = imported_modules(sources)
    settings = {
        "modules": [*map(module_name, sources), *(name for name in needed if "." not in name)],
        "codecs": named_codecs(sources),
        "font": "/app/game/assets/fonts/regular.ttf",
    }
    run_as_shipped((INSIDE / "smoke.py").read_bytes(), settings, core, library, game)
