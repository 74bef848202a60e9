"""What the board of a trail has in any game: the marks that are proved, and the ripple that brought them."""

from collections.abc import Sequence
from itertools import pairwise

from game.core.reasoning.explainer import Page, joined
from game.core.reasoning.hint_sequences import Line
from game.core.reasoning.marks import NO_MARKS, Marks, each
from game.core.reasoning.puzzle import Puzzle
from game.core.text.translation import tr
from game.screens.common.context import Context
from game.screens.pencil.pencil import Pencil
from game.screens.pencil.puzzle_board import PuzzleBoard
from game.ui.nodes import Motion

_WAVE, _STAGGER, _LONGEST_WAVE, _POP, _READING = 110, 40, 280, 200, 600  # In milliseconds.


class TrailBoard(PuzzleBoard):
    """It draws nothing of a clue that is hidden but the key to it."""

    puzzle: Puzzle

    def __init__(self, context: Context, pencil: Pencil) -> None:
        super().__init__(context, pencil)
        self.proved = NO_MARKS
        self._delays: dict[int, float] = {}  # By spot, when the latest ripple reaches it.
        self.news: Page | None = None  # The page that tells of the clues that it has turned up.

    @property
    def keys(self) -> tuple[int, ...]:
        assert self.puzzle.trail
        return self.puzzle.trail.keys

    @property
    def pencilled(self) -> Marks:
        """A secret that is laid out takes their place."""
        marks = self.pencil.marks.overwritten_by(self.pencil.aim)
        return NO_MARKS if self.pencil.page.secret.spots else marks.within(~self.proved.spots)

    def advice(self) -> str:
        """What a newcomer must know of this game, and how to mark."""
        raise NotImplementedError

    def cover(self, given: int) -> int:
        """The spots that a clue speaks of."""
        raise NotImplementedError

    def is_hidden(self, given: int) -> bool:
        return bool(self.keys[given] & ~self.proved.spots)

    def is_used_up(self, given: int) -> bool:
        return not self.cover(given) & ~self.proved.spots

    def is_dim(self, given: int) -> bool:
        return self.is_used_up(given) and given not in self.pencil.page.givens

    def is_false(self, given: int) -> bool:
        """Proved so, or taken to be so by what is being told."""
        page = self.pencil.page
        return bool(self.proved.plus(page.secret).at(self.puzzle.first_clue + given))

    def in_words(self, given: int) -> str:
        state = tr("Used up.") if self.is_used_up(given) else ""
        if self.is_false(given):
            state = tr("Supposed false.") if self.pencil.page.secret.spots else tr("Proved false.")
        return joined(self.explainer().clue_in_words(given), state)

    def ripple(self, waves: Sequence[Marks]) -> list[float]:
        """From what is known now through each of these. Returns when each wave with news begins."""
        self._delays, starts, start = {}, list[float](), 0.0
        for before, after in pairwise((self.proved, *waves)):
            if spots := each(after.spots & ~before.spots):
                stagger = min(_STAGGER, _LONGEST_WAVE / len(spots)) if starts else 0
                self._delays |= {spot: start + stagger * at for at, spot in enumerate(spots)}
                starts.append(start)
                # What a new clue fills in waits until that clue has been seen.
                turns_a_key = any(key & ~before.spots and not key & ~after.spots for key in self.keys)
                start += stagger * len(spots) + (_READING if turns_a_key else _WAVE)
        self.proved = waves[-1]
        return starts

    def arrival(self, spots: int) -> float:
        """When the last of these is filled in."""
        return max((self._delays.get(spot, 0) for spot in each(spots)), default=0)

    def turning_up(self, given: int) -> float:
        return self.arrival(self.keys[given]) + _POP

    def light_delay(self) -> float:
        page = self.pencil.page
        return max(map(self.turning_up, page.givens), default=0) if page is self.news else 0

    def dropping(self, spot: int) -> Motion:
        return Motion(-2, -10, delay=self.arrival(1 << spot), duration=140)

    def light(self, given: int) -> None:
        explainer = self.explainer()
        self.pencil.tell([Line(Page(explainer.clue_in_words(given), (given,), self.cover(given)))], explainer)
