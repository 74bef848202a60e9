"""The game in a window. It sleeps until an event comes, unless something is moving."""

from string import ascii_lowercase, digits

import pygame

from game.app import App
from game.core.host import asset
from game.host.desktop.host import COPIED, DesktopHost
from game.ui.box import Viewport
from game.ui.nodes import Node

_KEYS = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Escape",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_TAB: "Tab",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_LEFT: "ArrowLeft",
    pygame.K_RIGHT: "ArrowRight",
    pygame.K_UP: "ArrowUp",
    pygame.K_DOWN: "ArrowDown",
}
_PLACES = {
    **{getattr(pygame, f"KSCAN_{place.upper()}"): place for place in ascii_lowercase + digits},
    pygame.KSCAN_PERIOD: ".",
}
_FIRST_SIZE, _LEAST_SIZE = (1040, 660), (320, 320)
_NAP = 250  # Python hears Ctrl-C only between waits.


class Window:
    def __init__(self, host: DesktopHost) -> None:
        pygame.display.init()
        self._host = host
        self._window = pygame.Window("Pegs & Pins", _FIRST_SIZE, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = _LEAST_SIZE
        self._window.set_icon(pygame.image.load(asset("icons", "icon-192.png")))
        self._full_screen = False
        self._down: set[int] = set()
        self._repeating = False
        self._place = ""  # Of the key whose text comes next.
        self._held: Node | None = None
        pygame.key.set_repeat(400, 60)
        self.app = App(host, self._viewport(), self)

    def surface(self, size: tuple[int, int]) -> pygame.Surface:
        return self._window.get_surface()

    def update(self, patches: list[pygame.Rect], writings: object) -> None:
        self._window.flip()

    def run(self) -> None:
        clock = pygame.time.Clock()
        while True:
            self.app.check_day()
            busy = self.app.frame(pygame.time.get_ticks())
            clock.tick(60)
            for event in pygame.event.get() if busy else [pygame.event.wait(_NAP), *pygame.event.get()]:
                if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                    self.app.leave()
                    return
                self.handle(event)

    def handle(self, event: pygame.event.Event) -> None:
        app = self.app
        if event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED):
            app.resize(self._viewport())
        elif event.type == pygame.WINDOWEXPOSED:
            self._window.flip()
        elif event.type == pygame.WINDOWFOCUSGAINED:
            app.storage_changed()
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            self._point(event)
        elif event.type == pygame.KEYDOWN:
            self._key_down(event.key, event.scancode, event.mod)
        elif event.type == pygame.KEYUP:
            self._down.discard(event.key)
        elif event.type == pygame.TEXTINPUT and not self._type(event.text):
            for letter in event.text:
                app.key(letter, self._repeating, self._place, pygame.time.get_ticks())
        elif event.type == pygame.DROPFILE:
            self._drop(event.file)
        elif event.type == COPIED:
            app.copied(event.done)

    def _viewport(self) -> Viewport:
        width, height = self._window.size
        return Viewport(width, height, self._window.get_surface().get_width() / width, growth=1)

    def _point(self, event: pygame.event.Event) -> None:
        app, (x, y), now = self.app, event.pos, pygame.time.get_ticks()
        source = "touch" if getattr(event, "touch", False) else "mouse"
        under = app.controls.at(x / app.zoom, y / app.zoom)
        if event.type == pygame.MOUSEMOTION:
            app.pointer("move", x, y)
        elif event.button == pygame.BUTTON_RIGHT:
            self._held = None
            app.pointer("cancel", x, y)
        elif event.button == pygame.BUTTON_LEFT and event.type == pygame.MOUSEBUTTONDOWN:
            self._held = under
            app.pointer("down", x, y, source, time=now)
        elif event.button == pygame.BUTTON_LEFT:
            held, self._held = self._held, None
            if not app.pointer("drop", x, y, source, time=now) and held and under and held.id == under.id:
                app.focus(held.id, by_key=False)
                app.press(held.id, source, now, (x, y))

    def _key_down(self, key: int, scancode: int, modifiers: int) -> None:
        place = _PLACES.get(scancode, "")
        signs = pygame.KMOD_RALT | pygame.KMOD_MODE | (pygame.KMOD_SHIFT if place.isdigit() else 0)
        self._place = "" if modifiers & signs else place
        self._repeating = key in self._down
        self._down.add(key)
        name = _KEYS.get(key, "")
        if key == pygame.K_F11:
            self._full_screen = not self._full_screen
            self._window.set_fullscreen(desktop=True) if self._full_screen else self._window.set_windowed()
        elif key == pygame.K_v and modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self._type(pygame.scrap.get_text())
        elif name and not (name == "Backspace" and self._type("", erase=True)):
            shifted = modifiers & pygame.KMOD_SHIFT and name.startswith(("Tab", "Arrow"))
            self.app.key(f"Shift+{name}" if shifted else name, self._repeating, time=pygame.time.get_ticks())

    def _type(self, text: str, erase: bool = False) -> bool:
        """Returns whether a text field took it."""
        name = self.app.controls.focus
        if name not in self.app.screen.edits:
            return False
        value = dict(self.app.controls.targets[name].state)["value"]
        self.app.edit(name, value[:-1] if erase else value + " ".join(text.splitlines()))
        return True

    def _drop(self, path: str) -> None:
        try:
            self.app.open_file(self._host.read_file(path))
        except OSError:
            self.app.open_file(b"")
