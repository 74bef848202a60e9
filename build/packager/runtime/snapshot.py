"""Python's memory with the title and the first board imported, and the check that the game plays."""

from typing import NamedTuple

from packager.runtime.core import without_frozen
from packager.runtime.jobs import INSIDE, memory_after, run_as_shipped
from packager.runtime.needs import imported_modules, module_name, named_codecs
from packager.trees import Tree, under

_FOLDERS = {"library": "lib/python3.13", "game": "app"}


def smoke_test(sources: Tree, core: Tree, archives: dict[str, Tree]) -> None:
    """Imports all of the game, and plays."""
    needed = imported_modules(sources)
    settings = {
        "modules": [*map(module_name, sources), *(name for name in needed if "." not in name)],
        "codecs": named_codecs(sources),
    }
    run_as_shipped((INSIDE / "smoke.py").read_bytes(), settings, core, archives)


class Runtime(NamedTuple):
    core: Tree
    archives: dict[str, Tree]  # By role.


def with_snapshot(runtime: Runtime) -> Runtime:
    """The same with a snapshot. What that has imported moves to `plain`, for a start without it."""
    snapshot, imported = memory_after((INSIDE / "preparing.py").read_bytes(), *runtime)
    wasm, frozen = without_frozen(runtime.core["wasm"], list(imported))
    left, plain, paths = {}, under("frozen", frozen), set(imported.values())
    for role, archive in runtime.archives.items():
        taken = {name: content for name, content in archive.items() if f"/{_FOLDERS[role]}/{name}" in paths}
        left[role] = {name: content for name, content in archive.items() if name not in taken}
        plain |= under(_FOLDERS[role], taken)
    return Runtime({**runtime.core, "wasm": wasm}, {**left, "snapshot": snapshot, "plain": plain})
