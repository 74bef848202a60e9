"""A seat holds one player's secrets, and supplies what moves its occupant can. The rest arrive as events."""

from typing import NamedTuple

from game.core.jobs import Job, finish
from game.core.match import Match
from game.core.moves import GuessValue, Hide, Move, Secret
from game.core.record import Secrets


class Occupant:
    """Whoever sits in a seat. It is asked for moves with the public match alone."""

    at_screen = False
    answered_at_screen = False  # When its seat lacks the secret, whoever is at the screen is asked.

    def hide(self, match: Match) -> Hide | None:
        return None

    def guess(self, match: Match) -> Job[GuessValue] | None:
        return None

    def hear(self, move: Move) -> None:
        """The other player's legal move, before the table changes. It may still raise Refusal."""


class Person(Occupant):
    at_screen = answered_at_screen = True

    def __init__(self, own_secret: bool = False) -> None:
        self._own_secret = own_secret  # It is in their head, and needs no time to hide.

    def hide(self, match: Match) -> Hide | None:
        return Hide(None) if self._own_secret else None


class Computer(Occupant):
    answered_at_screen = True  # An imported record may lack its secret.

    def __init__(self, level: str, seed: int, hiding_seed: int) -> None:
        self._level, self._seed, self._hiding_seed = level, seed, hiding_seed

    def hide(self, match: Match) -> Hide:
        seed = self._hiding_seed + 2 * match.stage + match.turn
        return Hide(finish(match.game.choose_secret(match.rules, match.stage, self._level, seed)))

    def guess(self, match: Match) -> Job[GuessValue]:
        return match.game.choose_guess(match.known, self._level, self._seed + match.stage)


class RemotePlayer(Occupant):
    """A friend on another device."""


class Seat(NamedTuple):
    occupant: Occupant
    secrets: Secrets

    def holding(self, stage: int, secret: Secret) -> "Seat":
        return Seat(self.occupant, {**self.secrets, stage: secret})

    def up_to(self, stage: int) -> "Seat":
        return Seat(self.occupant, {at: secret for at, secret in self.secrets.items() if at <= stage})

    def answer(self, match: Match, guess: GuessValue) -> str | None:
        """None if the secret is unseen, and somebody has to say."""
        secret = self.secrets.get(match.stage)
        return None if secret is None else match.answer(secret, guess)
