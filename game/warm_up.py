"""While the title waits, a copy of the game starts each match unseen, and its sprites are drawn in advance.

The player's first press then finds the code imported and compiled, and most of its pictures ready.
"""

from collections.abc import Callable, Mapping
from typing import cast

from game.app import App
from game.core.host import Access, Host, Storage
from game.core.jobs import Job
from game.modes.registry import mode_of
from game.play.saved import Kind
from game.storage.collections.settings import SETTINGS


def warm_up(app: App) -> Job[None]:
    navigator = app.navigator
    mode_of(Kind.MATCH)
    yield
    for game in navigator.profile.games:
        navigator.screens_of(game)
        yield
        copy = App(cast(Host, _SilentHost(navigator.host)), app.viewport)
        yield
        copy.navigator.play(game)
        copy.catch_up()
        yield from _draw_in_advance(app, copy)
        # Where the match begins by hiding a secret, this accepts the one that is offered.
        copy.key("Enter")
        yield from _draw_in_advance(app, copy)


def _draw_in_advance(app: App, copy: App) -> Job[None]:
    for node in copy.screen.nodes:
        yield
        app.expect(node)


class _ScratchStorage:
    """Storage that begins with the player's settings alone, and that nobody else reads."""

    access, leftovers = Access.OURS, dict

    def __init__(self, real: Storage) -> None:
        self._texts = {key: real.read(key) for key in real.names(f"{SETTINGS.key}:")}
        self.read = self._texts.get

    def names(self, prefix: str) -> list[str]:
        return [key for key, text in self._texts.items() if text and key.startswith(prefix)]

    def write(self, texts: Mapping[str, str | None], done: Callable[[bool], object]) -> None:
        self._texts.update(texts)


class _SilentHost:
    """A host that answers as the real one does. It cannot do anything that the player would notice."""

    _ANSWERS = "catalog dates fonts languages now real_fields seed share_url system_fonts today"
    network = bell = open_own_tab = share = share_picture = None

    def __init__(self, host: Host) -> None:
        self._host = host
        self.storage = _ScratchStorage(host.storage)

    def __getattr__(self, name: str) -> object:
        return getattr(self._host, name) if name in self._ANSWERS.split() else lambda *given: None
