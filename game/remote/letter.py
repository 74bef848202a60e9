"""What a player tells the table. Each letter says everything, so the latest heals every loss before it."""

from typing import Any, NamedTuple

from game.core.game import Game
from game.core.match import Match, Players, new_match
from game.core.rules import Rules
from game.remote.log import Log

VERSION = 1


class Terms(NamedTuple):
    """What the inviter offers."""

    game: Game
    rules: Rules
    first: int
    seat: int  # The inviter's.

    def match(self, number: int, players: Players) -> Match:
        """The players take turns to begin."""
        return new_match(self.game, self.rules, players, (self.first + number) % 2)


class Letter(NamedTuple):
    serial: int = 0  # Rises with each change. Relays reorder, and clocks are wrong.
    name: str = ""
    relays: tuple[str, ...] = ()
    offer: dict[str, Any] | None = None  # The terms as they are written. Only the inviter has them.
    friend: str = ""  # The key of the other player: whom the inviter has seated, or whom a guest would join.
    number: int = 0  # Of the match at this table.
    log: Log = Log()
    heard: int = 0  # How many of the friend's moves have arrived.
    again: bool = False  # Asks for a rematch.
    left: bool = False
    outdated: bool = False  # This guest's release cannot play what is offered.
    reactions: int = 0  # How many so far,
    reaction: int = 0  # and which was the latest.

    def joined(self, other: "Letter") -> "Letter":
        """Of two letters by one player. Logs of the same match are joined, and else the later one counts."""
        later = other if (other.number, other.serial) > (self.number, self.serial) else self
        return later._replace(
            serial=max(self.serial, other.serial),
            friend=self.friend or other.friend,
            log=self.log.joined(other.log) if self.number == other.number else later.log,
            left=self.left or other.left,
        )

    def contradicts(self, other: "Letter") -> bool:
        return self.number == other.number and not self.log.agrees_with(other.log)
