"""Pinned files in the cache. Each is checked against its hash whenever it is used."""

import hashlib
import http.client
import os
import ssl
import tempfile
import urllib.request
from collections.abc import Callable
from pathlib import Path

import truststore

from packager.errors import BuildError
from packager.inputs.cache import cache_root, locked
from packager.inputs.pins import Pin
from packager.progress import announce, progress_bar

RETRY_ADVICE = "Check the connection and run the command again; finished steps are kept."
MOST_BYTES = 100_000_000
_CHUNK_BYTES = 1 << 16
_TIMEOUT_SECONDS = 60


def system_trust() -> ssl.SSLContext:
    """HTTPS trusts the system's store. Python from python.org has no root certificates on macOS."""
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    # OpenSSL reads this variable by itself, but the stores of macOS and Windows do not.
    if os.path.isfile(extra := os.environ.get("SSL_CERT_FILE", "")):
        context.load_verify_locations(extra)
    return context


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def already_fetched(pin: Pin) -> Path | None:
    path = cache_root() / "downloads" / pin.filename
    return path if path.is_file() and sha256_of(path) == pin.sha256 else None


def pinned_file(pin: Pin, fetch_into: Callable[[Path], object]) -> Path:
    """Return the cached file. If need be, `fetch_into` first leaves it in an empty folder."""
    folder = cache_root() / "downloads"
    with locked(pin.filename):
        if path := already_fetched(pin):
            return path
        announce(f"Fetching {pin.package} {pin.version}")
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            fetch_into(Path(scratch))
            arrived = Path(scratch, pin.filename)
            if not arrived.is_file():
                raise BuildError(f"{pin.filename} did not arrive. {RETRY_ADVICE}")
            if (found := sha256_of(arrived)) != pin.sha256:
                raise BuildError(
                    f"{pin.filename} is not the pinned file, and was thrown away: "
                    f"its SHA-256 is {found}, not {pin.sha256}. {RETRY_ADVICE}"
                )
            return arrived.replace(folder / pin.filename)


def download(url: str, target: Path) -> None:
    try:
        with (
            urllib.request.urlopen(url, timeout=_TIMEOUT_SECONDS, context=system_trust()) as response,
            target.open("wb") as file,
            progress_bar(target.name, response.length, "B") as bar,
        ):
            while chunk := response.read(_CHUNK_BYTES):
                bar.update(file.write(chunk))
                if file.tell() > MOST_BYTES:
                    raise BuildError(f"{target.name} is over {MOST_BYTES:,} bytes, far more than was wanted.")
    except (OSError, http.client.HTTPException) as error:
        raise BuildError(f"Could not download {target.name}: {error}. {RETRY_ADVICE}") from error
