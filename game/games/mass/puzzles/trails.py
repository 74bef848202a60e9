"""The recipes of Mass's trails: each host's boards, and the clues that it hides."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from game.core.dice import Dice
from game.core.reasoning.marks import Marks, each, first
from game.core.reasoning.puzzle import TrailRecipe
from game.core.reasoning.solver import FAIR, KEEN
from game.core.reasoning.trail import BEAR, FOX, OWL, RABBIT
from game.games.mass.puzzles.givens import (
    AROUND,
    LINE,
    NEAREST,
    Count,
    Given,
    Pin,
    Token,
    all_counts,
    covered_by,
    true_token,
)
from game.games.mass.puzzles.puzzle import MassPuzzle, as_marks
from game.games.mass.size import Size, mask

_FURTHEST = 4  # A larger diamond would give away half of the board.


class Clues(NamedTuple):
    size: Size
    level: int
    kinds: tuple[str, ...]
    heaviest: int
    rounds: range
    most_clues: int
    most_lines: int = 99

    def begin(self, dice: Dice) -> tuple[Marks, MassPuzzle]:
        secret = as_marks(self.size, self.size.random_layout(self.level, dice.pick))
        is_full = AROUND in self.kinds  # From a full hole the nearest one is no news.
        return secret, MassPuzzle(
            self.size, self.level, (Pin(dice.pick(each(secret.yes if is_full else secret.no)), is_full),)
        )

    def clues(
        self, puzzle: MassPuzzle, secret: Marks, known: Marks, keys: Sequence[int], dice: Dice
    ) -> Iterator[tuple[int, Given]]:
        """Each kind in turn. A token stands in the hole that hid it, and a line's count may lie anywhere."""
        taken = {given[:2] for given in puzzle.givens if isinstance(given, Count)}
        counts = [count for count in all_counts(self.size, secret.yes) if count[:2] not in taken]
        counts = counts if len(taken) < self.most_lines else []
        tokens = mask(given.hole for given in puzzle.givens if isinstance(given, Token))
        holes = [
            (key, first(free)) for key in keys if (free := (key or puzzle.logic().start.spots) & ~tokens)
        ]
        offers: dict[str, Iterator[tuple[int, Given]]] = {
            LINE: ((self._key_of(count, keys, dice), count) for count in dice.sample(counts, len(counts))),
            AROUND: ((key, true_token(self.size, AROUND, hole, secret.yes)) for key, hole in holes),
            NEAREST: ((key, true_token(self.size, NEAREST, hole, secret.yes)) for key, hole in holes),
        }
        useful = {kind: (clue for clue in offers[kind] if self._tells(clue[1], known)) for kind in self.kinds}
        turns = zip_longest(*(useful[kind] for kind in dice.sample(self.kinds, len(self.kinds))))
        return (clue for turn in turns for clue in turn if clue)

    def _key_of(self, count: Count, keys: Sequence[int], dice: Dice) -> int:
        """A hole of its own line, if one is free."""
        return dice.pick([key for key in keys if key & covered_by(self.size, count)] or keys)

    def _tells(self, given: Given, known: Marks) -> bool:
        is_too_wide = isinstance(given, Token) and given.kind == NEAREST and given.number > _FURTHEST
        return not is_too_wide and bool(covered_by(self.size, given) & ~known.spots)


_PLAIN, _BLURRED, _ALL = (LINE, AROUND), (LINE, NEAREST), (LINE, AROUND, NEAREST)

RECIPES: Mapping[str, Sequence[TrailRecipe]] = {
    RABBIT: (
        Clues(Size(6, 3), 2, _PLAIN, FAIR, range(4, 8), 10),
        Clues(Size(7, 3), 4, _PLAIN, FAIR, range(6, 13), 16),
    ),
    FOX: (
        Clues(Size(6, 3), 2, _PLAIN, FAIR, range(6, 9), 13),
        Clues(Size(7, 4), 2, _PLAIN, FAIR, range(6, 11), 16),
    ),
    BEAR: (
        Clues(Size(7, 3), 3, _BLURRED, FAIR, range(6, 11), 14, most_lines=3),
        Clues(Size(8, 4), 3, _BLURRED, KEEN, range(6, 12), 16, most_lines=4),
    ),
    OWL: (
        Clues(Size(8, 4), 3, _ALL, KEEN, range(6, 10), 12),
        Clues(Size(9, 4), 4, _ALL, KEEN, range(8, 14), 15),
    ),
}
