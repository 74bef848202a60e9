"""The whole game with no browser: a host that only remembers, and a person who presses and types."""

import json
import os
import random
from contextlib import contextmanager
from itertools import islice
from unittest import mock

import pygame

from game.app import App
from game.core.jobs import finish
from game.core.reasoning.marks import facts
from game.games.registry import GAMES
from game.host.desktop.host import DesktopHost
from game.screens.backup import storage_warnings
from game.storage.collections.matches import PAST
from game.storage.record_format import move_texts
from game.ui.box import Viewport
from tests.remote.simulated import SimulatedNetwork
from tests.support.memory_storage import MemoryStorage

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

PHONE, SIDEWAYS, FRAME, DESKTOP = (360, 640), (844, 390), (960, 600), (1920, 1080)
_COMPILED = {}


def by_pauses(thinking, pauses=4):
    """A budget with no clock, so that the same input always plays out the same way."""
    return len(list(islice(thinking, pauses))) == pauses


class QuietBell:
    def __init__(self):
        self.hidden, self.title, self.notified, self.is_allowed = False, "", [], True

    def is_hidden(self):
        return self.hidden

    def show(self, text):
        self.title = text

    def notify(self, text):
        self.notified.append(text)

    def may_notify(self):
        return self.is_allowed

    def ask_to_notify(self, done):
        done(self.is_allowed)


class QuietHost(DesktopHost):
    def __init__(self, storage=None, seed=0, language="en", date="2026-12-25"):
        super().__init__(storage or MemoryStorage())
        self.network, self.bell = SimulatedNetwork(), QuietBell()
        self.languages, self.date = [language], date
        self.chance = random.Random(seed)
        self.sounds, self.files, self.clipboard = [], {}, None
        self.tunes, self.buzzes = [], []
        self.seconds = self.times_asked_to_persist = 0
        self.persists = True

    def catalog(self, language):
        if language not in _COMPILED:
            _COMPILED[language] = super().catalog(language)
        return _COMPILED[language]

    def seed(self):
        return self.chance.getrandbits(52)

    def today(self):
        return self.date

    def now(self):
        """A second later at every look."""
        self.seconds += 1
        return (
            f"{self.date}T{self.seconds // 3600 % 24:02}:{self.seconds // 60 % 60:02}:{self.seconds % 60:02}"
        )

    def ask_to_persist(self, done):
        self.times_asked_to_persist += 1
        done(self.persists)

    def play_sound(self, name, pitch, delay):
        self.sounds.append(name)
        self.tunes.append((name, pitch, delay))

    def buzz(self, length, delay):
        self.buzzes.append(length)

    def toggle_full_screen(self):
        return False

    def copy(self, text):
        self.clipboard = text

    def save_file(self, name, text):
        self.files[name] = self.last_file = text
        return name


class Person:
    def __init__(self, size=PHONE, ratio=1, dark=True, host=None, game_list=GAMES, **settings):
        pygame.display.init()
        self.host = host or QuietHost()
        self.now, self._games = 0, game_list
        self._open(Viewport(*size, ratio, dark=dark))
        if settings:
            self.context.change_settings(**settings)
            self.app.resize(self.app.viewport)

    def _open(self, viewport):
        if self.host.network:
            self.host.network.close()
        self.app = App(self.host, viewport, games=self._games, budget=by_pauses)

    @property
    def context(self):
        return self.app.context

    @property
    def scene(self):
        return type(self.context.scene).__name__

    @property
    def today(self):
        return self.host.date

    @property
    def profile(self):
        return self.app.navigator.profile

    @property
    def table(self):
        """The real one, with all its secrets. None unless a match is on the screen."""
        driver = getattr(self.context.scene, "controller", None)
        if self.scene == "HandOver":
            driver = self.context.scene._ready.__self__
        return driver and driver._table

    @property
    def saved(self):
        return self.table.saved

    @property
    def view(self):
        return self.table.view

    @property
    def match(self):
        return self.view.match

    @property
    def moves(self):
        return move_texts(self.saved.record)

    @property
    def draft(self):
        draft = self.view.progress.draft
        return draft.text if draft else ""

    @property
    def marks(self):
        """The pencil marks on the screen, as facts."""
        scene = self.context.scene
        names = self.match.game.mark_names(self.match.rules) if self.table else scene.session.puzzle.names()
        return facts(scene.pencil.marks, names)

    @property
    def status(self):
        return " ".join(self.context.status)

    @property
    def labels(self):
        return {node.id: node.label for node in self.app.screen.nodes if node.role}

    @property
    def notices(self):
        return [str(notice) for notice in self.context.notices]

    @property
    def past(self):
        """The latest first."""
        return [self.profile.open(PAST, name) for name in finish(self.profile.past_names())]

    @property
    def disk(self):
        return self.host.storage.disk

    @property
    def exported(self):
        return self.host.last_file

    def can(self, name):
        return name in self.app.screen.presses

    def frame(self, elapsed=100):
        self.now += elapsed
        return self.app.frame(self.now)

    def wait(self):
        for _ in range(20_000):
            if not self.frame():
                return self
        raise AssertionError("The game never came to rest.")

    def press(self, *names, source="mouse", wait=True):
        for name in names:
            self.turn_to(name)
            self.app.press(name, source)
            if wait:
                self.wait()
        return self

    def turn_to(self, name):
        for _ in range(12):
            if name in self.app.controls.targets:
                return
            self.app.press("more" if self.can("more") else "page-after", "mouse")
        raise AssertionError(f"{self.scene} has no {name}: {list(self.app.screen.presses)}")

    def type(self, text, wait=True):
        for letter in text:
            self.app.key({"\n": "Enter", "\b": "Backspace"}.get(letter, letter))
            if wait and letter == "\n":
                self.wait()
        return self

    def write(self, field, text):
        self.turn_to(field)
        self.app.focus(field, by_key=False)
        self.app.edit(field, text)
        return self

    def open_file(self, content):
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        self.app.open_file(text.encode() if isinstance(text, str) else text)
        return self.wait()

    def after_a_long_silence(self):
        return mock.patch("game.remote.session.LONG_SILENCE", 0)

    def work_held(self):
        """A long job stands still, so that its screen can be looked at."""
        return mock.patch("game.screens.common.progress.ProgressScene.tick", lambda *_: False)

    @contextmanager
    def in_a_forgetful_frame(self):
        with mock.patch.object(self.host, "open_own_tab", lambda _: True):
            storage_warnings.offer_own_tab(self.app.navigator)
            yield self.wait()

    @contextmanager
    def offered_a_release(self):
        with mock.patch.object(self.host, "update", lambda failed: failed()):
            self.app.release_changed()
            yield self.wait()

    def lose_the_turn(self):
        MemoryStorage(self.disk)
        self.app.storage_changed()

    def second_tab(self, seed=1):
        """This one is not told: `app.storage_changed` does that."""
        host = QuietHost(MemoryStorage(self.disk), seed, date=self.host.date)
        host.seconds = self.host.seconds
        return self._elsewhere(host)

    def take_over(self):
        self.app.storage_changed()
        return self.press("take-over")

    def second_device(self, seed=2, **settings):
        return self._elsewhere(QuietHost(seed=seed), **settings)

    def _elsewhere(self, host, **settings):
        host.network = self.new_network()
        return Person(host=host, **settings)

    def new_network(self):
        """For somebody else who uses the same relays."""
        return SimulatedNetwork(self.host.network.world)

    def value(self, name):
        """The text of a field or of any other element. Nothing if it is not there."""
        node = next((node for node in self.app.screen.nodes if node.id == name), None)
        return dict(node.state).get("value", node.label) if node else ""

    def place_of(self, name):
        x, y = self.app.controls.targets[name].box.centre
        return x * self.app.zoom, y * self.app.zoom

    def drag(self, source, target, drop=True):
        end = self.place_of(target)
        self.app.pointer("down", *self.place_of(source))
        self.app.pointer("move", *end)
        if drop:
            self.app.pointer("drop", *end)
        return self

    def pause(self, length):
        """With a frame at its start, as a host would give."""
        self.app.frame(self.now)
        self.now += length
        return self

    def tap(self, target, source="touch", after=1000, slide=(0, 0)):
        """As a hand does it: at a name's place or a point, at a time, and on whatever lies there by then."""
        x, y = self.place_of(target) if isinstance(target, str) else target
        app, end = self.app, (x + slide[0], y + slide[1])
        if after is not None:
            self.pause(after)
        app.pointer("down", x, y, source, time=self.now)
        app.pointer("move", *end)
        if not app.pointer("drop", *end, source, time=self.now) and source == "mouse":
            under = [app.controls.at(across / app.zoom, down / app.zoom) for across, down in ((x, y), end)]
            if under[0] and under[0] == under[1]:
                app.press(under[0].id, source, self.now, end)
        return self

    def hit(self, key, after=1000, place=""):
        """A key at a time. `press` and `type` have none, and so are never taken for a second press."""
        self.pause(after).app.key(key, place=place, time=self.now)
        return self

    def reload(self):
        self.host.storage = MemoryStorage(self.disk)
        self._open(self.app.viewport)
        return self

    def picture(self):
        self.wait()
        return pygame.display.get_surface().copy()
