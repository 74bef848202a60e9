"""A file that a command writes, whole or not at all."""

import errno
import os
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from game.cli.console import Failure
from game.core.text.translation import plain


def write(name: str, make: Callable[[], str]) -> None:
    """`make` may take long, so it is called only once the place has proved writable."""
    if name == "-":
        sys.stdout.buffer.write(make().encode())
        return
    try:
        path = Path(os.path.realpath(name))
        _check_replaceable(path, name)
        with TemporaryDirectory(prefix=".", dir=path.parent) as folder:
            draft = Path(folder, path.name)
            draft.touch()
            draft.write_bytes(make().encode())
            draft.replace(path)
    except OSError as error:
        raise Failure(f"Cannot write {plain(name)}: {error.strerror}.") from None


def _check_replaceable(path: Path, name: str) -> None:
    """A rename would ask only whether the folder may be written."""
    if path.is_dir() or name.endswith(("/", os.sep)):
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if os.path.exists(name) and not path.is_file():
        raise OSError(errno.EINVAL, "Not a regular file")
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
