"""How a node arrives. The move itself has already happened: motion only decorates it."""

from typing import NamedTuple


class Motion(NamedTuple):
    """Plays once, when a node's id first appears on a screen that is already shown."""

    across: float = 0  # Where it starts, from its place.
    down: float = 0
    fade: bool = True
    delay: float = 0
    duration: float = 160
    leaves: bool = False  # Runs the other way, and the node is not drawn afterwards.
    count_from: int | None = None  # For a number: counts up from this.

    def progress(self, elapsed: float) -> float:
        linear = min(max((elapsed - self.delay) / self.duration, 0), 1)
        return 1 - linear**2 if self.leaves else 1 - (1 - linear) ** 3

    def is_over(self, elapsed: float) -> bool:
        return elapsed >= self.delay + self.duration


DROP = Motion(-3, -14)
