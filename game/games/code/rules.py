"""The rules of a match of Code. In each game one player makes a code, and the other breaks it."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.moves import Stage
from game.core.text.parsing import choice, rules_or_defaults, yes_or_no
from game.core.text.phrases import Refusal, spelled
from game.games.code.breaker import BreakerView
from game.games.code.clues import CLUE_KINDS, Clue, clue
from game.games.code.notation import Notation
from game.games.code.size import PLACES, STANDARD, SYMBOLS, Row, Size

GUESS_LIMITS = (8, 10, 12)
GAME_COUNTS = range(1, 13)


class Rules(NamedTuple):
    guesses: int = 10
    games: int = 2
    clues: str = "counts"
    size: Size = STANDARD

    @property
    def notation(self) -> Notation:
        return Notation(self.size, self.clues)

    def to_fields(self) -> dict[str, object]:
        size = {} if self.size == STANDARD else self.size._asdict()
        return {"guesses": self.guesses, "games": self.games, "clues": self.clues, **size}

    def check_secret(self, secret: Row) -> None:
        if not self.size.allows(secret):
            raise Refusal(
                "A code cannot repeat a symbol. Choose {places} different ones.",
                places=spelled(self.size.places),
            )

    def answer(self, secret: Row, guess: Row) -> Clue:
        return clue(secret, guess, self.clues)


def breaking(stage: Stage[BreakerView]) -> BreakerView:
    return stage.known[stage.guesser]


def read_rules(given: Mapping[str, object]) -> Rules:
    fields = rules_or_defaults(given, Rules().to_fields() | STANDARD._asdict())
    return Rules(
        choice("guesses", fields["guesses"], GUESS_LIMITS),
        choice("games", fields["games"], GAME_COUNTS),
        choice("clues", fields["clues"], CLUE_KINDS),
        Size(
            choice("places", fields["places"], PLACES),
            choice("symbols", fields["symbols"], SYMBOLS),
            yes_or_no("repeats", fields["repeats"]),
        ).checked(),
    )
