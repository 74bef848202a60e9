"""What a player sends. Each message repeats the whole log of moves, so a lost one does not matter."""

from collections.abc import Mapping
from hashlib import sha256
from types import MappingProxyType
from typing import Any, NamedTuple

from game.core.game import Game
from game.core.match import Match, Players, new_match
from game.core.moves import Rules

SEAL, GUESS, ANSWER = "#", "?", "="  # Each move begins with one of these.

VERSION = 1


class Log(NamedTuple):
    moves: tuple[str, ...] = ()
    reveals: Mapping[int, str] = MappingProxyType({})  # By stage: a salt, a space and the secret.
    resigned: bool = False
    closed: bool = False  # Its player has seen the match end.
    helped: bool = False

    def after(self, move: str) -> "Log":
        return self._replace(moves=(*self.moves, move))

    def agrees_with(self, other: "Log") -> bool:
        return all(one == two for one, two in zip(self.moves, other.moves, strict=False)) and all(
            other.reveals.get(stage, reveal) == reveal for stage, reveal in self.reveals.items()
        )

    def joined(self, other: "Log") -> "Log":
        """What this one says stands."""
        if not self.agrees_with(other):
            return self
        return Log(
            max(self.moves, other.moves, key=len),
            {**other.reveals, **self.reveals},
            self.resigned or other.resigned,
            self.closed or other.closed,
            self.helped or other.helped,
        )


def seal(author: str, number: int, stage: int, reveal: str) -> str:
    """Binds a secret to its player, match and stage, so that nobody can pass off another's seal."""
    return SEAL + sha256(f"pegs-and-pins {author} {number} {stage} {reveal}".encode()).hexdigest()


class Terms(NamedTuple):
    """What the inviter offers."""

    game: Game
    rules: Rules
    first: int
    seat: int  # The inviter's.

    def match(self, number: int, players: Players) -> Match:
        """The players take turns to begin."""
        return new_match(self.game, self.rules, players, (self.first + number) % 2)


class PlayerMessage(NamedTuple):
    serial: int = 0  # Rises with each change. Relays reorder, and clocks are wrong.
    name: str = ""
    player: str = ""  # Their id, which is the same at every table and in every duel.
    browser: int = 0  # How often the seat has moved to another.
    relays: tuple[str, ...] = ()
    offer: dict[str, Any] | None = None  # The terms as they are written. Only the inviter has them.
    friend: str = ""  # The key of the other player: whom the inviter has seated, or whom a guest would join.
    number: int = 0  # Of the match at this table.
    log: Log = Log()
    heard: int = 0  # How many of the friend's moves have arrived.
    again: bool = False  # Asks for a rematch.
    left: bool = False  # In the middle of a match, and with no resignation, this calls it off.
    outdated: bool = False  # This guest's release cannot play what is offered.
    reactions: int = 0  # How many so far,
    reaction: int = 0  # and which was the latest.

    def joined(self, other: "PlayerMessage") -> "PlayerMessage":
        """Of two messages by one player. Logs of the same match are joined, and else the later one counts."""
        later = other if (other.number, other.serial) > (self.number, self.serial) else self
        return later._replace(
            serial=max(self.serial, other.serial),
            browser=max(self.browser, other.browser),
            friend=self.friend or other.friend,
            log=self.log.joined(other.log) if self.number == other.number else later.log,
            left=self.left or other.left,
        )

    def contradicts(self, other: "PlayerMessage") -> bool:
        return self.number == other.number and not self.log.agrees_with(other.log)
