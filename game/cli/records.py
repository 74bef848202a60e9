"""Records on the command line."""

import sys

from game.cli.console import standard_input
from game.core.game import sized_title
from game.core.match import Match
from game.core.record import Record
from game.core.text.phrases import Refusal
from game.games.registry import GAMES
from game.storage import document, record_format


def read_record(path: str) -> Record:
    return record_format.read(read_file(path), GAMES)


def read_file(path: str) -> bytes:
    # One byte past the limit is enough to refuse a file of any size.
    most = document.MOST_BYTES + 1
    if path == "-":
        with standard_input() as stream:
            return stream.read(most)
    try:
        with open(path, "rb") as file:
            return file.read(most)
    except OSError as error:
        raise Refusal("Cannot read {path}: {cause}.", path=printable(path), cause=error.strerror) from None


def player_names(match: Match) -> list[str]:
    return [printable(player.name) for player in match.players]


def stage_heading(match: Match, stage: int) -> str:
    terminal = match.game.terminal()
    return (
        terminal.stage_heading(match.rules, stage) if terminal else match.game.stage_name(match.rules, stage)
    )


def heading(match: Match) -> str:
    red, blue = player_names(match)
    return f"{sized_title(match.game, match.traits.size_key)}: {red} against {blue}"


def printable(text: str) -> str:
    """Players' text without anything that a terminal would obey or could not show."""
    plain = "".join(letter if letter.isprintable() else " " for letter in text)
    encoding = sys.stdout.encoding or "utf-8"
    return plain.encode(encoding, "replace").decode(encoding)
