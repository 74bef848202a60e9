"""A build is made only when its inputs have changed, and written out whole."""

import argparse
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from game.core.text.phrases import Refusal
from packager.errors import BuildError
from packager.inputs.cache import cached_folder, disk_advice, drop_all_but_newest
from packager.site.bundle import SITE, make_bundle
from packager.site.source_archive import SOURCE_ZIP, source_archive
from packager.sources import ASSETS, GAME, LICENCE, PACKAGER, TEMPLATE
from packager.trees import Tree, digest, read_tree, under, write_tree
from packager.wheel.choice import pygame_wheel

_KEPT_BUILDS = 4
_TOOLS = ("pegs-and-pins", "babel", "brotli", "fonttools", "pygbag")


def add_wheel_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pygame-wheel",
        metavar="FILE",
        help="a pygame-ce wheel for Pyodide, 'own' to compile one, or 'official' for Pyodide's; "
        "otherwise 'own', and 'official' if that fails",
    )


def current_bundle(wanted_wheel: str | None = None) -> Tree:
    with _disk_faults_explained():
        return _cached_bundle(pygame_wheel(wanted_wheel))


def bundle_with_source(wanted_wheel: str | None = None) -> Tree:
    """All that is published."""
    with _disk_faults_explained():
        wheel = pygame_wheel(wanted_wheel)
        bundle = {**_cached_bundle(wheel), SOURCE_ZIP: source_archive(wheel)}
        drop_all_but_newest("archives", _KEPT_BUILDS)
        return bundle


@contextmanager
def _disk_faults_explained() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise BuildError(disk_advice(error)) from error


def _cached_bundle(wheel: Tree) -> Tree:
    inputs = {
        **under("wheel", wheel),
        **under("game", read_tree(GAME)),
        **under("assets", read_tree(ASSETS)),
        **read_tree(PACKAGER, "trees.py", "inputs/pins.py", "runtime/**/*", "sources.py", "site/*"),
        "template": TEMPLATE.read_bytes(),
        "licence": LICENCE.read_bytes(),
        "tools": " ".join(map(version, _TOOLS)).encode(),
    }
    folder = cached_folder(f"builds/{digest(inputs)}", lambda folder: write_tree(make_bundle(wheel), folder))
    bundle = read_tree(folder)
    for kind in ("builds", "libraries", "cores"):
        drop_all_but_newest(kind, _KEPT_BUILDS)
    return bundle


def site_of(bundle: Tree) -> Tree:
    return {
        name.removeprefix(f"{SITE}/"): file for name, file in bundle.items() if name.startswith(f"{SITE}/")
    }


def check_destination(out: Path) -> None:
    """The site's folder is replaced whole, so it must be ours."""
    site = out / SITE
    if out.exists() and not out.is_dir():
        raise Refusal("{path} is a file, not a folder.", path=out)
    ours = (site / "pegs-and-pins-worker.js").exists()
    if site.exists() and not ours and (site.is_file() or any(site.iterdir())):
        raise Refusal("{path} holds other files than a build of this game. Choose another --out.", path=site)


def write_bundle(bundle: Tree, out: Path) -> None:
    try:
        check_destination(out)
        out.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=out, prefix=".building-") as scratch:
            write_tree(bundle, Path(scratch))
            if (out / SITE).exists():
                shutil.move(out / SITE, Path(scratch, "old"))
            for name in sorted({name.partition("/")[0] for name in bundle}):
                Path(scratch, name).replace(out / name)
    except OSError as error:
        raise Refusal("Cannot write to {path}: {cause}.", path=out, cause=error.strerror) from None
