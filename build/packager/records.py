"""Records on the command line."""

import sys

from game.core.phrases import Refusal
from game.mass import rules as mass
from game.match import Match
from game.storage import document
from game.storage import record_format as record


def read_record(path: str) -> Match:
    # One byte past the limit is enough to refuse a file of any size.
    most = document.MOST_BYTES + 1
    if path == "-":
        return record.read(sys.stdin.buffer.read(most))
    try:
        with open(path, "rb") as file:
            data = file.read(most)
    except OSError as error:
        raise Refusal("Cannot read {path}: {cause}.", path=printable(path), cause=error.strerror) from None
    return record.read(data)


def stage_heading(match: Match, stage: int) -> str:
    if isinstance(match.rules, mass.Rules):
        return f"Round {stage + 1} of {match.stages}, level {match.rules.levels[stage]}"
    return f"Game {stage + 1} of {match.stages}"


def printable(text: str) -> str:
    """Players' text without anything that a terminal would obey or could not show."""
    plain = "".join(letter if letter.isprintable() else " " for letter in text)
    encoding = sys.stdout.encoding or "utf-8"
    return plain.encode(encoding, "replace").decode(encoding)
