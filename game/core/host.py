"""All that the game asks of the place where it runs."""

import os
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple, Protocol

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
# A wheel and the page carry the assets inside the package; a checkout has them beside it.
_PACKED = os.path.join(_PACKAGE, "assets")
ASSETS = _PACKED if os.path.isdir(_PACKED) else os.path.join(os.path.dirname(_PACKAGE), "assets")

if TYPE_CHECKING:
    from game.core.network import Network


def asset(*parts: str) -> str:
    return os.path.join(ASSETS, *parts)


class Access(Enum):
    OURS = "ours"
    TAKEN = "taken"  # By another tab or window.
    CLOSED = "closed"  # By the browser, as when the site's data is cleared.


class Storage(Protocol):
    """Text by key, in the game's own corner. Of all tabs and windows, only the one opened last may write."""

    @property
    def access(self) -> Access: ...
    def take_over(self, done: Callable[[dict[str, str]], object]) -> None:
        """From `done` on this one writes, and reads what is stored. `done` gets the texts that never were."""

    def names(self, prefix: str) -> list[str]: ...
    def read(self, key: str) -> str | None: ...
    def write(self, texts: Mapping[str, str | None], done: Callable[[bool], object]) -> None:
        """No text removes a key. `done` hears, now or later, whether all of it was stored.

        What is refused can still be read, and is offered again with every later write.
        """

    def leftovers(self) -> dict[str, str]:
        """What version 1 stored, by its keys."""

    def remove_leftovers(self, texts: Mapping[str, str]) -> None:
        """Only those that still hold these texts."""


class Writing(NamedTuple):
    """A line that the host writes over the picture. All is in the picture's pixels."""

    text: str
    bold: bool
    pixels: int
    colour: tuple[int, ...]
    box: tuple[int, int, int, int]  # The line begins at its left, and nothing is drawn outside it.
    baseline: int  # From the top of the box.
    alpha: int = 255
    under: tuple[tuple[float, ...], ...] = ()  # The boxes of what lies on top of it, and hides it.


class SystemFonts(Protocol):
    """The game's font with the device's own behind it, and the host's knowledge of every script."""

    def width(self, text: str, bold: bool, pixels: int) -> float: ...
    def write(self, lines: Sequence[Writing]) -> None:
        """Straight onto the display. It is never read back, since some browsers answer with noise."""


class Dates(Protocol):
    """Dates as the player's language and region write them."""

    first_weekday: int  # 0 is Monday.

    def words(self, date: str, form: str) -> str:
        """The form is "day", "month" or "weekday". What is no real date comes back as it was."""


class Bell(Protocol):
    """Calls a player who is looking elsewhere."""

    def is_hidden(self) -> bool: ...
    def show(self, text: str) -> None:
        """In the page's title, with a pin for its icon. No text takes both back, and any notification."""

    def notify(self, text: str) -> None: ...
    def may_notify(self) -> bool: ...
    def ask_to_notify(self, done: Callable[[bool], object]) -> None: ...


class Version(NamedTuple):
    release: str
    build: str  # Empty where the game runs from its source.


class Host(Protocol):
    @property
    def storage(self) -> Storage: ...

    # Where storage will not last: opens the game where it will, with that export. Returns whether it could.
    open_own_tab: Callable[[str], bool] | None
    real_fields: bool  # It shows and edits text fields itself.
    share_url: str | None  # Where a link reaches the game, if one can.
    share: Callable[[str], object] | None  # Opens the device's share sheet, if it has one.
    # The same with a picture beside the text, given as its size and its pixels in RGBA.
    share_picture: Callable[[str, tuple[int, int], bytes], object] | None
    # While a newer release waits: starts it in this one's place, or calls back if it cannot be had after all.
    update: Callable[[Callable[[], object]], object] | None
    # Opens the print dialog, if it has one. The host then asks `screens/puzzles/paper.py` for the sheets.
    print: Callable[[], object] | None
    languages: list[str]
    fonts: tuple[str, str]  # The paths of the regular and the bold.
    system_fonts: SystemFonts | None
    network: "Network | None"
    bell: Bell | None

    def version(self) -> Version: ...
    def licences(self) -> str: ...
    def seed(self) -> int: ...
    def catalog(self, language: str) -> bytes: ...
    def dates(self, language: str) -> Dates: ...
    def unescape_html(self, text: str) -> str:
        """Turns &amp; into &, and so on. Python's table of these would cost the page 23 KB."""

    def play_sound(self, name: str, pitch: float, delay: float) -> None:
        """The pitch is a factor, and the delay in milliseconds."""

    def buzz(self, length: float, delay: float) -> None:
        """Where the device can. Both are in milliseconds."""

    def toggle_full_screen(self) -> bool:
        """Returns whether it can."""

    def today(self) -> str:
        """The local calendar date, as in 2026-12-25."""

    def now(self) -> str:
        """The local time, as in 2026-12-25T09:30:00."""

    def ask_to_persist(self, done: Callable[[bool], object]) -> None:
        """Asks that storage be spared when the device tidies up. The answer may come late, or never."""

    def copy(self, text: str) -> None:
        """Answers later, through `App.copied`."""

    def save_file(self, name: str, text: str) -> str:
        """Returns where it went. Raises OSError."""

    def pick_file(self) -> bool:
        """Returns whether it has a file picker, which answers through `App.open_file`."""

    def read_file(self, path: str) -> bytes:
        """For a host with no picker. Raises OSError."""
