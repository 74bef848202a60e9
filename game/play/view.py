"""A match as those at the screen may see it. It has no other secret, and no seed that would give one away."""

from typing import Any, NamedTuple

from game.core.match import Match
from game.core.moves import Exchange, Stage, Task
from game.play.saved import Progress


class View(NamedTuple):
    match: Match
    progress: Progress
    people: tuple[int, ...]  # The players who are at the screen.
    task: Task | None  # What one of them is to do now.
    # Both by player, for the stage on the table.
    secrets: tuple[Any, ...]  # The viewer's own, and everyone's once the stage is over and not covered.
    unseen: tuple[bool, ...]  # This device does not hold the secret.
    asker: int | None  # The player whose guesses in this stage are answered by hand at this screen.
    correctable: bool  # Some answer can be opened for correction: in this stage, or in the one just left.
    covered: bool  # The stage is over, but a correction could bring the asker's secret back into play.
    own_secret: bool  # The person keeps their secrets away from the screen.

    @property
    def viewer(self) -> int | None:
        """Whose secret may be on the screen: nobody's, when two people share it."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def stage(self) -> Stage[Any]:
        return self.match.stages[self.progress.stage]

    @property
    def stage_name(self) -> str:
        return self.match.game.stage_name(self.match.rules, self.progress.stage)

    @property
    def ended(self) -> bool:
        return self.stage.over

    @property
    def hiding(self) -> bool:
        return self.task is Task.HIDE

    @property
    def guessing(self) -> bool:
        return self.task is Task.GUESS

    @property
    def answering(self) -> bool:
        return self.task is Task.ANSWER

    @property
    def waiting(self) -> bool:
        """Whether the next move is up to someone who is not at the screen."""
        return self.task is None and not self.ended

    @property
    def answers_given(self) -> tuple[Exchange, ...]:
        """To the asker, as they were last told."""
        if self.progress.disputed or self.asker is None:
            return self.progress.disputed
        waiting = ((guess, answer) for guess, answer in self.progress.postponed[self.asker] if answer)
        return *self.stage.known[self.asker].turns, *waiting
