"""Source archives from PyPI. `pip download` would try to build them."""

import os
from pathlib import Path

from packager.errors import BuildError
from packager.inputs.downloads import RETRY_ADVICE, download, pinned_file
from packager.inputs.pins import Pin


def pypi_source(pin: Pin) -> Path:
    return pinned_file(pin, lambda folder: download(_address(pin), folder / pin.filename))


def _address(pin: Pin) -> str:
    from unearth import PackageFinder

    mirror = os.environ.get("PIP_INDEX_URL")
    finder = PackageFinder(index_urls=[mirror] if mirror else [], no_binary=[pin.package])
    try:
        best = finder.find_best_match(f"{pin.package}=={pin.version}").best
    except Exception as error:  # Its HTTP client's errors pass through unwrapped.
        raise BuildError(f"Could not ask PyPI for {pin.package}: {error}. {RETRY_ADVICE}") from error
    if best is None:
        raise BuildError(f"PyPI did not offer {pin.filename}. {RETRY_ADVICE}")
    return best.link.url_without_fragment
