"""The one description of a screen. Painting, focus, hit testing and the page's elements all read it."""

from typing import TYPE_CHECKING, NamedTuple, Protocol

from game.ui.box import Box

if TYPE_CHECKING:
    from game.ui.pictures import Picture

FIELDS = ("textbox", "selectable")
FOCUSABLE = ("button", "gridcell", "document", *FIELDS)

State = tuple[tuple[str, str], ...]


class Motion(NamedTuple):
    """Plays once, when a node's id first appears on a screen that is shown already, or that arrives."""

    across: float = 0  # Where it starts, from its place.
    down: float = 0
    fade: bool = True
    delay: float = 0
    duration: float = 160
    leaves: bool = False  # Runs the other way, and the node is not drawn afterwards.
    count_from: int | None = None  # For a number: counts up from this.
    hop: float = 0  # It is thrown so high on its way.

    def progress(self, elapsed: float) -> float:
        linear = min(max((elapsed - self.delay) / self.duration, 0), 1)
        if self.hop:
            return 1 - linear if self.leaves else linear
        return 1 - linear**2 if self.leaves else 1 - (1 - linear) ** 3

    def offset(self, progress: float) -> tuple[float, float]:
        away = 1 - progress
        return self.across * away, self.down * away - 4 * self.hop * away * progress

    def opacity(self, progress: float) -> int:
        if self.hop and self.leaves and progress == 1:  # It has not been thrown yet.
            return 0
        return min(round((1020 if self.hop else 510) * progress), 255) if self.fade else 255

    def is_over(self, elapsed: float) -> bool:
        return elapsed >= self.delay + self.duration


class Beat(NamedTuple):
    """A moment of play, whose words wait for its pieces."""

    number: int = 0
    delay: float = 0


DROP = Motion(-3, -14)
AT_ONCE = Beat()


class Look(Protocol):
    """A hashable recipe for a picture."""

    def render(self, width: int, height: int, scale: float) -> "Picture": ...


class Node(NamedTuple):
    id: str
    box: Box
    look: Look | None = None
    motion: Motion | None = None
    role: str = ""  # With none, the node is only paint.
    label: str = ""
    parent: str = ""
    state: State = ()  # Attributes of its element.
