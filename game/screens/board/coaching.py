"""The pencil on a board, and the reasoning that hints and the guided game do with it."""

from collections.abc import Callable
from functools import partial

from game.core.jobs import Thinking
from game.core.reasoning import hint_sequences
from game.core.reasoning.explainer import Page, Teller
from game.core.reasoning.hint_sequences import Line
from game.core.reasoning.marks import Marks
from game.core.reasoning.puzzle import Puzzle
from game.play.events import SetMarks
from game.screens.board.controller import TableSide
from game.screens.pencil.pencil import Pencil


class Coaching:
    def __init__(self, table: TableSide, teller_of: Callable[[Puzzle], Teller]) -> None:
        self._table, self._teller_of = table, teller_of
        self._pencils = [
            Pencil(table.context, partial(self._read, player), partial(self._write, player))
            for player in (0, 1)
        ]
        self._moment = self._now
        self._met: set[str] = set()  # The techniques and the news that the guide has gone through.

    @property
    def _now(self) -> tuple[int, bool]:
        return len(self._table.view.stage.steps), self._table.view.guessing

    def pencil(self, player: int) -> Pencil:
        """What it was telling ends with the next move."""
        if self._moment != self._now:
            self._moment = self._now
            for pencil in self._pencils:
                pencil.drop_script()
        return self._pencils[player]

    def hint(self) -> Thinking[bool]:
        """Returns whether a technique applied."""
        return (yield from self._tell(hint_sequences.in_match))

    def guide(self, news: str) -> Thinking[None]:
        """`news` says what the last answer means. It is told once."""
        opening = [Line(Page(news))] if news and news not in self._met else []
        self._met.add(news)
        yield from self._tell(partial(hint_sequences.guided, met=self._met), opening)

    def _tell(
        self,
        write: Callable[[Puzzle, Teller, Marks], Thinking[list[Line]]],
        opening: list[Line] | None = None,
    ) -> Thinking[bool]:
        match, moment = self._table.view.match, self._now
        if not (puzzles := match.game.puzzles()):
            return False
        puzzle, marks = puzzles.of_match(match.known), self._read(match.turn)
        teller = self._teller_of(puzzle)
        script = yield from write(puzzle, teller, marks)
        if script and (moment, marks) == (self._now, self._read(match.turn)):
            self.pencil(match.turn).tell([*(opening or ()), *script], teller)
        return bool(script)

    def _read(self, player: int) -> Marks:
        return self._table.view.progress.marks[player]

    def _write(self, player: int, marks: Marks) -> None:
        self._table.send(SetMarks(player, marks))
