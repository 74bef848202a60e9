"""Source archives from the machine's own Debian mirror, with no root and no change to apt's state."""

import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from packager.errors import BuildError
from packager.inputs.downloads import pinned_file
from packager.inputs.pins import DEBIAN_RELEASE, Pin


class NoSources(BuildError):
    """This machine cannot get the pinned sources."""


def debian_sources(wanted: Sequence[Pin]) -> list[Path]:
    with tempfile.TemporaryDirectory() as state:

        @cache
        def private_apt() -> list[str]:
            return _updated_apt(Path(state))

        def fetch_into(pin: Pin, folder: Path) -> None:
            # Judged by the hash: apt also fails over side files that we have no use for.
            command = [*private_apt(), "source", "--download-only", "--only-source", pin.package]
            subprocess.run(command, cwd=folder, capture_output=True)
            if not (folder / pin.filename).exists():
                raise NoSources(f"This machine's Debian mirror did not give {pin.filename}.")

        return [pinned_file(pin, partial(fetch_into, pin)) for pin in wanted]


def _mirror() -> str:
    if shutil.which("apt-get"):
        # Without release info apt answers even where its lists were never fetched, but knows no labels.
        for query in (["Label: Debian"], ["--no-release-info", "Component: main"]):
            command = ["apt-get", "indextargets", "--format", "$(REPO_URI)", *query]
            for address in subprocess.run(command, capture_output=True, text=True).stdout.split():
                if "Label: Debian" in query or address.rstrip("/").endswith("/debian"):
                    return address
    raise NoSources("This machine has no Debian mirror to fetch SDL's sources from.")


def _updated_apt(state: Path) -> list[str]:
    (state / "lists" / "partial").mkdir(parents=True)
    (state / "cache" / "archives" / "partial").mkdir(parents=True)
    # An older Debian lacks the newer release's key. The pinned hashes stand in for the signature.
    (state / "sources.list").write_text(f"deb-src [trusted=yes] {_mirror()} {DEBIAN_RELEASE} main\n")
    settings = {
        "Dir::Etc::SourceList": state / "sources.list",
        "Dir::Etc::SourceParts": "-",
        "Dir::State::Lists": state / "lists",
        "Dir::Cache": state / "cache",
    }
    apt = ["apt-get", *(f"-o{name}={value}" for name, value in settings.items())]
    subprocess.run([*apt, "update"], capture_output=True)
    return apt
