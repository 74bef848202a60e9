"""All that one player has done in one match. A log only grows, so two copies of it can always be joined."""

from collections.abc import Mapping
from hashlib import sha256
from types import MappingProxyType
from typing import NamedTuple

SEAL, GUESS, ANSWER = "#", "?", "="  # Each move begins with one of these.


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
