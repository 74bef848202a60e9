"""A scene describes one screen, and takes the keys that are its own."""

from typing import Protocol

from game.ui.screen import Screen


class Scene(Protocol):
    @property
    def depth(self) -> int:
        """How often Back must be pressed to leave it."""

    @property
    def link(self) -> str:
        """What opens it again after a reload, if nothing in storage leads to it yet."""

    def build(self, screen: Screen) -> None: ...
    def tick(self, elapsed: float) -> bool:
        """Returns whether it needs another frame."""

    def key(self, key: str) -> bool:
        """Returns whether it used the key."""

    def back(self) -> None: ...
    def shown(self) -> None:
        """It has come to the top of the stack."""

    def focused(self, name: str) -> None:
        """The keys have moved the focus."""

    def copied(self, done: bool) -> None:
        """The host has tried to copy."""

    def outdated(self) -> None:
        """A match on two devices has ended, or a new day has begun."""
