"""The rules of a match of Mass. In each level both players hide masses, and hunt the other's."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.moves import Stage
from game.core.text.parsing import choice, rules_or_defaults
from game.core.text.phrases import Refusal
from game.games.mass.hunt import HunterView
from game.games.mass.notation import Notation
from game.games.mass.size import BARS, LEVELS, SIDES, STANDARD, Layout, Size

MOST_LEVELS = 100


class Rules(NamedTuple):
    levels: tuple[int, ...] = (2,)
    sides: int = 2  # With one side, only the first player guesses and only the other hides.
    size: Size = STANDARD

    @property
    def notation(self) -> Notation:
        return Notation(self.size)

    def to_fields(self) -> dict[str, object]:
        sides = {} if self.sides == 2 else {"sides": self.sides}
        size = {} if self.size == STANDARD else _size_fields(self.size)
        return {"levels": self.levels, **sides, **size}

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


def hunters(stage: Stage[HunterView]) -> list[int]:
    return [1 - hider for hider in stage.hiders]


def _size_fields(size: Size) -> dict[str, int]:
    return {"grid": size.side, "bar": size.bar}


def read_rules(given: Mapping[str, object]) -> Rules:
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
