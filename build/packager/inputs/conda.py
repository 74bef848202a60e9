"""Programs from conda-forge, installed in the cache with no need for root."""

import asyncio
import sys
from collections.abc import Sequence
from pathlib import Path

from packager.errors import BuildError
from packager.inputs.cache import cache_root, cached_folder, finished_folder
from packager.inputs.downloads import RETRY_ADVICE
from packager.progress import announce


def installed_environment(packages: Sequence[str]) -> Path | None:
    return finished_folder(_folder_name(packages))


def conda_environment(packages: Sequence[str]) -> Path:
    """Return the prefix of an environment with these packages."""

    def fill(prefix: Path) -> None:
        announce(f"Installing {', '.join(packages)} from conda-forge (first time only)")
        try:
            asyncio.run(_install(packages, prefix))
        except Exception as error:  # Rattler's errors share no base class.
            raise BuildError(f"Could not install {packages[0]}: {error}\n{RETRY_ADVICE}") from error

    return cached_folder(_folder_name(packages), fill)


def programs_folder(prefix: Path) -> Path:
    return prefix if sys.platform == "win32" else prefix / "bin"


def _folder_name(packages: Sequence[str]) -> str:
    return "programs/" + packages[0].replace("=", "-")


async def _install(packages: Sequence[str], prefix: Path) -> None:
    import rattler

    store = cache_root() / "conda"
    records = await rattler.solve(
        ["conda-forge"],
        list(packages),
        gateway=rattler.Gateway(cache_dir=store / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    announce(f"  {len(records)} packages, {sum(record.size or 0 for record in records) / 1e6:.0f} MB")
    # Rattler checks each package against the SHA-256 in the channel's index.
    await rattler.install(records, prefix, cache_dir=store / "packages", show_progress=sys.stderr.isatty())
