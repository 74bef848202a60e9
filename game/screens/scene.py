"""A scene describes one screen, and takes the keys that are its own."""

from time import perf_counter

from game.core.thinking import Thinking
from game.screens.context import Context
from game.ui.screen import Screen

_SLICE = 0.003  # Seconds of thinking in a frame. It decides when a result comes, never what it is.


def think_a_little(thinking: Thinking[None]) -> bool:
    """Returns whether there is more to do."""
    until = perf_counter() + _SLICE
    return any(perf_counter() > until for _ in thinking)


class Scene:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.job: Thinking[None] | None = None

    def build(self, screen: Screen) -> None:
        raise NotImplementedError

    def tick(self, elapsed: float) -> bool:
        """Returns whether it needs another frame."""
        job = self.job
        if job and not think_a_little(job):
            self.job = None if self.job is job else self.job
            self.context.changed = True
        return self.job is not None

    def key(self, key: str) -> bool:
        return False

    def back(self) -> None:
        self.context.close()

    def shown(self) -> None:
        """It has come to the top of the stack."""

    def focused(self, name: str) -> None:
        """The keys have moved the focus."""

    def copied(self, done: bool) -> None:
        """The host has tried to copy."""

    def storage_changed(self) -> None:
        """Another tab has written."""
