"""The standard streams, which a shell may have closed, and the failure that a command prints on them."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from game.core.text.phrases import Refusal


class Failure(Exception):
    """A step failed. The message says what happened and what to do; it is shown without a traceback."""


@contextmanager
def standard_input() -> Iterator[BinaryIO]:
    if sys.stdin is None:
        raise Refusal("Standard input is closed, so nothing can be read.")
    try:
        yield sys.stdin.buffer
    except OSError as error:
        raise Refusal("Cannot read standard input: {cause}.", cause=error.strerror) from None


def discard_closed_outputs() -> None:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115 - open until the exit.


def give_up_unwritable_output() -> None:
    """Python flushes once more as it exits, and would complain then."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
