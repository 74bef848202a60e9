"""Python's memory with the title's code imported, which the page restores, and the check that it plays."""

from typing import NamedTuple

from packager.runtime.core import without_frozen
from packager.runtime.jobs import INSIDE, memory_after, run_as_shipped
from packager.runtime.needs import imported_modules, module_name, named_codecs
from packager.trees import Tree

_FOLDERS = {"library": "/lib/python3.13", "game": "/app"}


def smoke_test(sources: Tree, core: Tree, first: dict[str, Tree], later: dict[str, Tree]) -> None:
    """Imports all of the game, and plays. The title must be painted from the `first` archives alone."""
    needed = imported_modules(sources)
    settings = {
        "modules": [*map(module_name, sources), *(name for name in needed if "." not in name)],
        "codecs": named_codecs(sources),
    }
    run_as_shipped((INSIDE / "smoke.py").read_bytes(), settings, core, first, later)


class Runtime(NamedTuple):
    core: Tree
    archives: dict[str, Tree]  # By role.


def with_snapshot(runtime: Runtime) -> Runtime:
    """The same with a snapshot, and without the bytecode that the snapshot has already imported."""
    snapshot, imported = memory_after((INSIDE / "preparing.py").read_bytes(), *runtime)
    files = set(imported.values())
    left = {
        role: {name: content for name, content in archive.items() if f"{_FOLDERS[role]}/{name}" not in files}
        for role, archive in runtime.archives.items()
    }
    core = {**runtime.core, "wasm": without_frozen(runtime.core["wasm"], list(imported))}
    return Runtime(core, {**left, "snapshot": snapshot})
