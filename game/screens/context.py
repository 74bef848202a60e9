"""What every scene shares: the host, the profile, the stack of scenes, and what is being said."""

from typing import TYPE_CHECKING, Any

from game.core import words
from game.core.host import Host
from game.core.phrases import Phrase
from game.storage import settings
from game.storage.saves import Saves
from game.storage.store import Store
from game.ui.controls import Controls

if TYPE_CHECKING:
    from game.screens.scene import Scene

_MOST_SENTENCES = 200
_MOST_NEWS_LETTERS = 64


class Context:
    def __init__(self, host: Host, controls: Controls) -> None:
        self.host = host
        self.controls = controls
        self.stack: list[Scene] = []
        self.changed = False  # Set by work between inputs, so that the screen is described anew.
        self.notices: list[Phrase] = []
        self.status: list[str] = []  # All that was said since the player last did something worth saying.
        self.status_serial = 0  # Rises when the status starts over.
        self.news = ""  # The latest of it, for the eye.
        self.refused = False
        self.language = "en"
        self._starts_over = False
        self.store = Store(host.storage, self.notice)
        self.saves = Saves(self.store, host.seed)
        self.reload_settings()

    @property
    def scene(self) -> "Scene":
        return self.stack[-1]

    def open(self, scene: "Scene") -> None:
        self.stack.append(scene)
        self._turned()

    def close(self) -> None:
        self.stack.pop()
        self._turned()

    def home(self, *above: "Scene") -> None:
        self.stack[1:] = above
        self._turned()

    def _turned(self) -> None:
        self._clear_status()
        self.changed = True
        self.scene.shown()

    def begin_action(self) -> None:
        self._starts_over = True

    def end_action(self) -> None:
        self._starts_over = False

    def say(self, text: str, shown: bool = True, refused: bool = False) -> None:
        """Tells a screen reader, and shows the same words too unless the board already does."""
        if self._starts_over or len(self.status) >= _MOST_SENTENCES:
            self._clear_status()
        self.status.append(text)
        self.changed = True
        if shown:
            together = f"{self.news} {text}".strip()
            fits = len(together) <= _MOST_NEWS_LETTERS and not self.refused and not refused
            self.show(together if fits else text, refused)

    def show(self, text: str, refused: bool = False) -> None:
        self.news, self.refused = text, refused

    def refuse(self, reason: Phrase | str) -> None:
        self.say(reason if isinstance(reason, str) else words.translated(reason), refused=True)

    def clear_refusal(self) -> None:
        """Takes a refusal off the screen once the player is mending it."""
        if self.refused:
            self.show("")

    def _clear_status(self) -> None:
        self.status, self.news, self.refused, self._starts_over = [], "", False, False
        self.status_serial += 1

    def notice(self, phrase: Phrase) -> None:
        """Stays at the top of the screen until it is dismissed."""
        if all(phrase.template != other.template for other in self.notices):
            self.notices.append(phrase)
            if len(self.stack) > 1:
                self.say(words.translated(phrase), shown=False)
            self.changed = True

    def sound(self, name: str) -> None:
        if self.settings.sound:
            self.host.play_sound(name)

    def toggle_sound(self) -> None:
        self.change_settings(sound=not self.settings.sound)
        self.sound("place")

    def change_settings(self, **changes: Any) -> None:
        self._use(settings.change(self.store, **changes))

    def reload_settings(self) -> None:
        self._use(settings.load(self.store))

    def _use(self, chosen: settings.Settings) -> None:
        self.settings = chosen
        language = words.first_known(self.host.languages) if chosen.language == "system" else chosen.language
        if language != self.language or not self.stack:
            self.language = language
            words.use_catalog(None if language == "en" else self.host.catalog(language))
