"""Source archives from PyPI. `pip download` would try to build them."""

import os
from pathlib import Path
from typing import cast

from packager.errors import BuildError
from packager.inputs.downloads import RETRY_ADVICE, download, pinned_file, system_trust
from packager.inputs.pins import Pin


def pypi_source(pin: Pin) -> Path:
    return pinned_file(pin, lambda folder: download(_address(pin), folder / pin.filename))


def _address(pin: Pin) -> str:
    from unearth import PackageFinder
    from unearth.auth import MultiDomainBasicAuth
    from unearth.fetchers import Fetcher, PyPIClient

    mirrors = [mirror] if (mirror := os.environ.get("PIP_INDEX_URL")) else []
    try:
        with PyPIClient(verify=system_trust()) as client:
            client.auth = MultiDomainBasicAuth(index_urls=mirrors)
            finder = PackageFinder(cast(Fetcher, client), index_urls=mirrors, no_binary=[pin.package])
            best = finder.find_best_match(f"{pin.package}=={pin.version}").best
    except Exception as error:  # Its HTTP client's errors pass through unwrapped.
        raise BuildError(f"Could not ask PyPI for {pin.package}: {error}. {RETRY_ADVICE}") from error
    if best is None:
        raise BuildError(f"PyPI did not offer {pin.filename}. {RETRY_ADVICE}")
    return best.link.url_without_fragment
