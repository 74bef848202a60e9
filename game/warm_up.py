"""While the game waits, a copy of it opens the likely next scene unseen, whose sprites are then drawn.

The player's next press then finds the code imported and compiled, and most of its pictures ready.
"""

from collections.abc import Callable, Mapping
from itertools import count
from typing import cast

from game.app import App
from game.core.host import Access, Host, Storage
from game.core.jobs import Job, at_once
from game.storage.collections.matches import UNSEEN
from game.storage.collections.settings import SETTINGS


class WarmUp:
    def __init__(self, app: App) -> None:
        self._app = app
        self._occasion: object = None
        self._job: Job[None] = at_once(None)

    def go_on(self) -> bool:
        """Works for a moment. Returns whether there is more to do."""
        app = self._app
        scene, has_result = app.context.scene, not app.navigator.profile.store.is_empty(UNSEEN)
        if (scene, has_result) != self._occasion:
            self._occasion = scene, has_result
            self._job = _result(app) if app.context.depth else _first_boards(app)
        return app.context.think(self._job)


def _first_boards(app: App) -> Job[None]:
    for game in app.navigator.profile.games:
        app.navigator.screens_of(game)
        yield
        # With no match in its saves, it asks nothing before it starts one.
        copy = _copy(app, f"{SETTINGS.key}:")
        yield
        copy.navigator.play(game)
        yield from _draw_in_advance(app, copy)
        # Where the match begins by hiding a secret, these turn a piece, and accept what is offered.
        for key in ("r", "Enter"):
            copy.key(key)
            yield from _draw_in_advance(app, copy)


def _result(app: App) -> Job[None]:
    if saved := app.navigator.profile.unseen_result():
        copy = _copy(app, "")
        yield
        copy.navigator.show_result(saved)
        yield from _draw_in_advance(app, copy)


def _copy(app: App, prefix: str) -> App:
    host = app.navigator.host
    return App(cast(Host, _SilentHost(host, _ScratchStorage(host.storage, prefix))), app.viewport)


def _draw_in_advance(app: App, copy: App) -> Job[None]:
    copy.catch_up()
    for node in copy.screen.nodes:
        yield
        app.expect(node)


class _ScratchStorage:
    """It begins with the player's saves that have the prefix, and keeps what is written to itself."""

    access, leftovers = Access.OURS, dict

    def __init__(self, real: Storage, prefix: str) -> None:
        self._real, self._lent = real, set(real.names(prefix))
        self._written: dict[str, str | None] = {}

    def read(self, key: str) -> str | None:
        return self._real.read(key) if key in self._lent else self._written.get(key)

    def names(self, prefix: str) -> list[str]:
        keys = (*self._lent, *(key for key, text in self._written.items() if text))
        return [key for key in keys if key.startswith(prefix)]

    def write(self, texts: Mapping[str, str | None], done: Callable[[bool], object]) -> None:
        self._lent -= texts.keys()
        self._written.update(texts)


class _SilentHost:
    """A host that answers as the real one does. It cannot do anything that the player would notice."""

    _ANSWERS = "catalog dates fonts languages now real_fields share_url system_fonts today"
    network = bell = open_own_tab = share = share_picture = None

    def __init__(self, host: Host, storage: _ScratchStorage) -> None:
        self._host, self.storage, self.seed = host, storage, count().__next__

    def __getattr__(self, name: str) -> object:
        return getattr(self._host, name) if name in self._ANSWERS.split() else lambda *given: None
