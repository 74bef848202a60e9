"""A scene that does the usual thing until told otherwise, and may have a job to think about."""

from game.core.jobs import Job
from game.screens.common.context import Context
from game.ui.screen import Screen


class BaseScene:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.job: Job[None] | None = None

    @property
    def depth(self) -> int:
        return 1

    @property
    def link(self) -> str:
        return ""

    def build(self, screen: Screen) -> None:
        raise NotImplementedError

    def tick(self, elapsed: float) -> bool:
        job = self.job
        if job and not self.context.think(job):
            self.job = None if self.job is job else self.job
            self.context.changed = True
        return self.job is not None

    def key(self, key: str) -> bool:
        return False

    def back(self) -> None:
        self.context.close()

    def shown(self) -> None:
        pass

    def focused(self, name: str) -> None:
        pass

    def copied(self, done: bool) -> None:
        pass

    def outdated(self) -> None:
        pass
