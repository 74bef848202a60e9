"""The pencil on a board, and the reasoning that hints and the guided game do with it."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.jobs import Job
from game.core.reasoning import hint_sequences
from game.core.reasoning.explainer import Page, StepExplainer
from game.core.reasoning.hint_sequences import Line
from game.core.reasoning.marks import Marks
from game.core.reasoning.puzzle import Puzzle
from game.play.events import SetMarks
from game.screens.board.controller import MatchController
from game.screens.pencil.pencil import Pencil


class Coaching:
    def __init__(self, controller: MatchController, explainer_of: Callable[[Puzzle], StepExplainer]) -> None:
        self._controller, self._explainer_of = controller, explainer_of
        self._pencils = [
            Pencil(controller.context, partial(self._read, player), partial(self._write, player))
            for player in (0, 1)
        ]
        self._moment = self._now
        self._met: set[str] = set()  # The techniques and the news that the guide has gone through.

    @property
    def _now(self) -> tuple[int, bool]:
        return len(self._controller.view.stage.steps), self._controller.view.guessing

    def pencil(self, player: int) -> Pencil:
        """What it was telling ends with the next move."""
        if self._moment != self._now:
            self._moment = self._now
            for pencil in self._pencils:
                pencil.drop_script()
        return self._pencils[player]

    def hint(self) -> Job[bool]:
        """Returns whether a technique applied, and was told."""
        return (yield from self._tell(hint_sequences.in_match))

    def guide(self, news: str) -> Job[None]:
        """`news` says what the last answer means. It is told once."""
        opening = [Line(Page(news))] if news and news not in self._met else []
        self._met.add(news)
        yield from self._tell(partial(hint_sequences.guided, met=self._met), opening)

    def _tell(
        self,
        write: Callable[[Puzzle, StepExplainer, Marks], Job[list[Line]]],
        opening: Sequence[Line] = (),
    ) -> Job[bool]:
        match, moment = self._controller.view.match, self._now
        if not (puzzles := match.game.puzzles()):
            return False
        puzzle = puzzles.of_match(match.known)
        explainer = self._explainer_of(puzzle)

        def with_opening(marks: Marks) -> Job[list[Line]]:
            script = yield from write(puzzle, explainer, marks)
            return script and [*opening, *script]

        return (
            yield from self.pencil(match.turn).work_out(with_opening, explainer, lambda: moment == self._now)
        )

    def _read(self, player: int) -> Marks:
        return self._controller.view.progress.marks[player]

    def _write(self, player: int, marks: Marks) -> None:
        self._controller.send(SetMarks(player, marks))
