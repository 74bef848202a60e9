"""Node, which runs Pyodide at build time, and packages from npm."""

import functools
import shutil
from pathlib import Path

from packager.errors import BuildError
from packager.inputs import pins
from packager.inputs.cache import cached_folder
from packager.inputs.conda import conda_environment, installed_environment, programs_folder
from packager.inputs.downloads import RETRY_ADVICE, pinned_file, unpack_tarball
from packager.processes import run_program, with_path

_OLDEST_NODE = 20


@functools.cache
def node_program(name: str) -> Path:
    """The path of `node` or `npm`: the machine's own if new enough, otherwise conda-forge's."""
    if _machine_has_node():
        return Path(shutil.which(name) or name)
    prefix = installed_environment(pins.EMSCRIPTEN_PACKAGES) or conda_environment(pins.NODE_PACKAGES)
    return Path(shutil.which(name, path=programs_folder(prefix)) or name)


def npm_package(pin: pins.Pin) -> Path:
    """Return a folder that holds the package's files."""

    def fetch_into(folder: Path) -> None:
        run_program(
            [node_program("npm"), "pack", "--ignore-scripts", f"{pin.package}@{pin.version}"],
            f"npm could not fetch {pin.package}. {RETRY_ADVICE}",
            cwd=folder,
            env=with_path(node_program("node").parent),
        )

    return cached_folder(
        f"npm/{pin.filename.removesuffix('.tgz')}",
        lambda folder: unpack_tarball(pinned_file(pin, fetch_into), folder),
    )


def _machine_has_node() -> bool:
    if not shutil.which("npm"):
        return False
    try:
        version = run_program(["node", "--version"], "Node did not start.")
        return int(version.lstrip("v").split(".")[0]) >= _OLDEST_NODE
    except (BuildError, ValueError):
        return False
