"""What has gone wrong with a relay. All of a page's tables share this, and the list of relays shows it."""

from enum import IntEnum, auto
from typing import NamedTuple

_MOST_LETTERS = 60


class Cause(IntEnum):
    """Of several, the first is the one to tell the player."""

    THROTTLED = auto()
    BLOCKED = auto()
    WANTS_WORK = auto()
    RESTRICTED = auto()
    WANTS_LOGIN = auto()
    OTHER_REFUSAL = auto()
    SILENT = auto()
    UNREACHABLE = auto()

    @property
    def lasts(self) -> bool:
        """Whether it is a rule of the relay's, which no new try will meet."""
        return self in (Cause.BLOCKED, Cause.WANTS_WORK, Cause.RESTRICTED, Cause.WANTS_LOGIN)


_PREFIXES = {
    "rate-limited": Cause.THROTTLED,
    "blocked": Cause.BLOCKED,
    "pow": Cause.WANTS_WORK,
    "restricted": Cause.RESTRICTED,
    "auth-required": Cause.WANTS_LOGIN,
}


class Setback(NamedTuple):
    cause: Cause
    words: str = ""  # The relay's own, if it gave any.


def refusal(reason: str) -> Setback:
    """From the text of an OK or a CLOSED, which NIP-01 begins with a word for programs."""
    cause = _PREFIXES.get(reason.partition(":")[0].strip().lower(), Cause.OTHER_REFUSAL)
    return Setback(cause, shortened(reason, _MOST_LETTERS))


def shortened(text: str, most: int) -> str:
    """A stranger's text as one line, with nothing that could steer a terminal or turn the text around it."""
    line = " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
    return line if len(line) <= most else line[: most - 1].rstrip() + "…"


class Health:
    """A relay that refuses the player's moves may still carry the friend's, so each way has its own."""

    def __init__(self) -> None:
        self.reading: Setback | None = None
        self.writing: Setback | None = None
        # In a wire's ticks.
        self.read_at = self.write_at = 0.0  # It is left alone until then.
        self.throttles_until = 0.0

    @property
    def setback(self) -> Setback | None:
        return self.reading or self.writing

    @property
    def has_lost_an_event(self) -> bool:
        """To anything but a limit on speed."""
        return bool(self.writing and self.writing.cause is not Cause.THROTTLED)

    def forgive(self) -> None:
        """A limit on speed stays, since a try too soon would only prolong it."""
        self.reading, self.read_at = None, 0
        if self.has_lost_an_event:
            self.writing, self.write_at = None, 0
