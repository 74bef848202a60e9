"""The rules of a match of Mass. In each level both players hide masses, and hunt the other's."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.core.rules import Stage
from game.core.text.parsing import choice, rules_or_defaults
from game.core.text.phrases import Refusal
from game.mass.hunt import EMPTY, HunterView, answer_at
from game.mass.notation import Notation
from game.mass.size import BARS, LEVELS, SIDES, STANDARD, Hole, Layout, Size

MOST_LEVELS = 100


class Rules(NamedTuple):
    levels: tuple[int, ...] = (2,)
    sides: int = 2  # With one side, only the first player guesses and only the other hides.
    size: Size = STANDARD

    @property
    def notation(self) -> Notation:
        return Notation(self.size)

    @property
    def size_key(self) -> str:
        return self.size.key

    @property
    def stage_count(self) -> int:
        return len(self.levels)

    @property
    def practice_only(self) -> bool:
        return self.sides == 1

    @property
    def is_even(self) -> bool:
        return self.sides == 2

    @property
    def is_small(self) -> bool:
        return self.size.side < STANDARD.side

    @property
    def by_points(self) -> bool:
        return self.sides == 2

    def to_fields(self) -> dict[str, Any]:
        sides = {} if self.sides == 2 else {"sides": self.sides}
        size = {} if self.size == STANDARD else _size_fields(self.size)
        return {"levels": self.levels, **sides, **size}

    def opening(self, first: int, stage: int) -> Stage[HunterView]:
        nothing = HunterView(self.levels[stage], (), self.size)
        if self.sides == 1:
            return Stage(hiders=(1 - first,), guesser=first, known=(nothing, nothing))
        return Stage(hiders=(0, 1), guesser=(first + stage) % 2, known=(nothing, nothing))

    def check_secret(self, secret: Layout, stage: int) -> None:
        level = self.levels[stage]
        if len(secret) != level:
            raise Refusal(
                "Level {level} hides {level} of the masses, not {count}.", level=level, count=len(secret)
            )
        if pair := self.size.touching(secret):
            raise Refusal(
                "Masses may not touch, not even at a corner: {one} and {other}.",
                one=self.size.bar_name(pair[0]),
                other=self.size.bar_name(pair[1]),
            )

    def answer(self, secret: Layout, guess: Hole) -> str:
        return answer_at(secret, guess)

    def next_guesser(self, stage: Stage[HunterView]) -> int | None:
        hunter = stage.guesser
        if stage.steps[-1].answer != EMPTY:
            return None if stage.known[hunter].solved else hunter
        for player in (1 - hunter, hunter):
            if player in hunters(stage) and stage.known[player].pins_left:
                return player
        return None

    def points(self, stage: Stage[HunterView]) -> tuple[int, int]:
        return stage.known[0].points, stage.known[1].points

    def outright_winner(self, stages: Sequence[Stage[HunterView]]) -> int | None:
        """A one-sided match is won by finding everything or keeping something hidden."""
        if self.by_points:
            return None
        hunter = stages[0].guesser
        return hunter if all(stage.known[hunter].solved for stage in stages) else 1 - hunter


def hunters(stage: Stage[HunterView]) -> list[int]:
    return [1 - hider for hider in stage.hiders]


def _size_fields(size: Size) -> dict[str, int]:
    return {"grid": size.side, "bar": size.bar}


def read_rules(given: dict[str, Any]) -> Rules:
    defaults = {"levels": Rules().levels, "sides": Rules().sides, **_size_fields(STANDARD)}
    fields = rules_or_defaults(given, defaults)
    levels = fields["levels"] if isinstance(fields["levels"], list | tuple) else [fields["levels"]]
    if not 1 <= len(levels) <= MOST_LEVELS:
        raise Refusal("A match has from 1 to {limit} levels.", limit=MOST_LEVELS)
    return Rules(
        tuple(choice("levels", level, LEVELS) for level in levels),
        choice("sides", fields["sides"], (1, 2)),
        Size(choice("grid", fields["grid"], SIDES), choice("bar", fields["bar"], BARS)),
    )
