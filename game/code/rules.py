"""The rules of a match of Code. In each game one player makes a code, and the other breaks it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.code.breaker import BreakerView
from game.code.clues import CLUE_KINDS, Clue, clue
from game.code.notation import Notation
from game.code.size import PLACES, STANDARD, SYMBOLS, Row, Size
from game.core.rules import Stage
from game.core.text.parsing import choice, rules_or_defaults, yes_or_no
from game.core.text.phrases import Refusal, spelled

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

    @property
    def size_key(self) -> str:
        return self.size.key

    @property
    def stage_count(self) -> int:
        return self.games

    @property
    def practice_only(self) -> bool:
        return False

    @property
    def is_even(self) -> bool:
        return not self.games % 2

    @property
    def is_small(self) -> bool:
        return self.size.code_count < 1000

    @property
    def by_points(self) -> bool:
        return self.games > 1

    def to_fields(self) -> dict[str, Any]:
        size = {} if self.size == STANDARD else self.size._asdict()
        return {"guesses": self.guesses, "games": self.games, "clues": self.clues, **size}

    def opening(self, first: int, stage: int) -> Stage[BreakerView]:
        maker, nothing = (first + stage) % 2, BreakerView(self.clues, (), self.size)
        return Stage(hiders=(maker,), guesser=1 - maker, known=(nothing, nothing))

    def check_secret(self, secret: Row, stage: int) -> None:
        if not self.size.allows(secret):
            raise Refusal(
                "A code cannot repeat a symbol. Choose {places} different ones.",
                places=spelled(self.size.places),
            )

    def answer(self, secret: Row, guess: Row) -> Clue:
        return clue(secret, guess, self.clues)

    def next_guesser(self, stage: Stage[BreakerView]) -> int | None:
        known = breaking(stage)
        return None if known.solved or len(known.turns) == self.guesses else stage.guesser

    def points(self, stage: Stage[BreakerView]) -> tuple[int, int]:
        known = breaking(stage)
        points = len(known.turns) + (1 if stage.over and not known.solved else 0)
        return (points, 0) if stage.guesser == 1 else (0, points)

    def outright_winner(self, stages: Sequence[Stage[BreakerView]]) -> int | None:
        """One game alone is won by cracking the code or keeping it, whatever the points."""
        if self.by_points:
            return None
        return stages[0].guesser if breaking(stages[0]).solved else 1 - stages[0].guesser


def breaking(stage: Stage[BreakerView]) -> BreakerView:
    return stage.known[stage.guesser]


def read_rules(given: dict[str, Any]) -> Rules:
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
