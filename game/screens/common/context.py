"""What every scene shares: the stack of scenes, the settings, and what is being said.

Boards are handed this, so it offers no way to the saves.
"""

from itertools import cycle
from typing import NamedTuple

from game.core.host import Host
from game.core.jobs import Budget, Job
from game.core.text import translation
from game.core.text.phrases import Phrase
from game.storage.collections import settings
from game.storage.store import Store
from game.ui.input.controls import Controls
from game.ui.screen import Action, Scene

_MOST_SENTENCES = 200
_MOST_NEWS_LETTERS = 72
_DETUNINGS = (1, 1.02, 0.985, 1.01, 0.975, 1.025, 0.995)  # No two knocks on wood are alike.
_BUZZES = {"hit": 12, "out": 30, "win": 60, "lose": 25}  # In milliseconds.


class Notice(NamedTuple):
    phrase: Phrase
    offer: tuple[Phrase, Action] | None = None  # The words of a button, and what it does.

    def __str__(self) -> str:
        return str(self.phrase)


class Context:
    def __init__(self, host: Host, store: Store, think: Budget) -> None:
        self._host, self._store = host, store
        self.think = think
        self.controls = Controls()
        self.settings = settings.defaults(store.games)
        self._stack: list[Scene] = []
        self._bookmark: tuple[Scene, Action] | None = None
        self.changed = False  # Set by work between inputs, so that the screen is described anew.
        self.notices: list[Notice] = []
        self.status: list[str] = []  # All that was said since the player last did something worth saying.
        self.status_serial = 0  # Rises when the status starts over.
        self.news = ""  # The latest of it, for the eye.
        self.refused = False
        self.language = "en"
        self._detunings = cycle(_DETUNINGS)
        self._starts_over = False
        self._unsaid_notices: list[Phrase] = []

    @property
    def scene(self) -> Scene:
        return self._stack[-1]

    @property
    def depth(self) -> int:
        """How often Back must be pressed to reach the title."""
        return sum(scene.depth for scene in self._stack[1:])

    @property
    def link(self) -> str:
        return next((link for scene in self._stack if (link := scene.link)), "")

    def open(self, scene: Scene) -> None:
        self._stack.append(scene)
        self._turned()

    def close(self) -> None:
        self._stack.pop()
        self._turned()

    def home(self, *above: Scene) -> None:
        self._stack[1:] = above
        self._turned()

    def over_hub(self, *above: Scene) -> None:
        """Like `home`, but the Daily or the path stays, if the player came from there."""
        self.home(*(scene for scene in self._stack[1:2] if scene.is_hub), *above)

    def holds(self, scene: Scene | None) -> bool:
        return scene in self._stack

    def replace(self, old: Scene, new: Scene) -> None:
        """What is open above it stays."""
        self._stack[self._stack.index(old)] = new
        if self.scene is new:
            self._turned()

    def bookmark(self, scene: Scene, reopen: Action) -> None:
        """For a scene that holds a match or a puzzle, which another tab may take further."""
        self._bookmark = scene, reopen

    def leave_bookmarked(self) -> Action | None:
        """Closes that scene, if it is open, and returns what opens it again."""
        if not self._bookmark or not self.holds(self._bookmark[0]):
            return None
        self.home(*self._stack[1 : self._stack.index(self._bookmark[0])])
        return self._bookmark[1]

    def _turned(self) -> None:
        self.clear_status()
        self.changed = True
        self.scene.shown()

    def begin_action(self) -> None:
        self._starts_over = True

    def end_action(self) -> None:
        self._starts_over = False

    def say(self, text: str, shown: bool = True, refused: bool = False) -> None:
        """Tells a screen reader, and shows the same words too unless the board already does."""
        if self._starts_over or len(self.status) >= _MOST_SENTENCES:
            self.clear_status()
        self.status.append(text)
        self.changed = True
        if shown:
            together = f"{self.news} {text}".strip()
            fits = len(together) <= _MOST_NEWS_LETTERS and not self.refused and not refused
            self.show(together if fits else text, refused)

    def show(self, text: str, refused: bool = False) -> None:
        self.news, self.refused = text, refused

    def refuse(self, reason: Phrase | str) -> None:
        self.say(reason if isinstance(reason, str) else translation.translated(reason), refused=True)

    def clear_refusal(self) -> None:
        """Takes a refusal off the screen once the player is mending it."""
        if self.refused:
            self.show("")

    def clear_status(self) -> None:
        self.status, self.news, self.refused, self._starts_over = [], "", False, False
        self.status_serial += 1

    def notice(self, notice: Notice) -> None:
        if all(notice.phrase.template != other.phrase.template for other in self.notices):
            self.notices.append(notice)
            self._unsaid_notices.append(notice.phrase)
            self.changed = True

    def dismiss(self, phrase: Phrase) -> bool:
        """Returns whether its notice was still there."""
        before, self.notices = self.notices, [each for each in self.notices if each.phrase != phrase]
        self.changed |= before != self.notices
        return before != self.notices

    def say_notices(self) -> None:
        """Called when an action is done, since a change of scene within it would wipe the words out."""
        unsaid, self._unsaid_notices = self._unsaid_notices, []
        for phrase in unsaid if len(self._stack) > 1 else ():
            self.say(translation.translated(phrase), shown=False)

    def seed(self) -> int:
        return self._host.seed()

    def sound(self, name: str, pitch: float = 1, delay: float = 0) -> None:
        if self.settings.sound:
            self._host.play_sound(name, pitch * next(self._detunings), delay)
            if name in _BUZZES and self.controls.source == "touch":
                self._host.buzz(_BUZZES[name], delay)

    def toggle_sound(self) -> None:
        self.change_settings(sound=not self.settings.sound)
        self.sound("place")

    def change_settings(self, **changes: object) -> None:
        settings.change(self._store, changes, self._host.now())
        self.reload_settings()

    def reload_settings(self) -> None:
        self.settings = chosen = settings.load(self._store)
        language = (
            translation.first_known(self._host.languages) if chosen.language == "system" else chosen.language
        )
        if language != self.language or not self._stack:
            self.language = language
            translation.use_catalog(None if language == "en" else self._host.catalog(language))
            translation.use_dates(lambda: self._host.dates(language))


class BaseScene(Scene):
    """A scene that Back closes, and that may have a job to do between frames."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.job: Job[None] | None = None

    def tick(self, elapsed: float) -> bool:
        job = self.job
        if job and not self.context.think(job):
            self.job = None if self.job is job else self.job
            self.context.changed = True
        return self.job is not None

    def back(self) -> None:
        self.context.close()
