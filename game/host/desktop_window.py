"""The game in a window. It sleeps until an event comes, unless something is moving."""

import pygame

from game.app import App
from game.core.resources import asset
from game.host.desktop import COPIED, DesktopHost
from game.ui.viewport import Viewport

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
_FIRST_SIZE, _LEAST_SIZE = (1040, 660), (320, 320)
_DOUBLE_CLICK = 350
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
        self._last_click = (-_DOUBLE_CLICK, (0, 0))
        pygame.key.set_repeat(400, 60)
        self.app = App(host, self._viewport(), self)

    def surface(self, size: tuple[int, int]) -> pygame.Surface:
        return self._window.get_surface()

    def update(self, patches: list[pygame.Rect]) -> None:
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
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            app.pointer(
                "down", event.pos[0], event.pos[1], "touch" if getattr(event, "touch", False) else "mouse"
            )
        elif event.type == pygame.MOUSEMOTION:
            app.pointer("move", event.pos[0], event.pos[1])
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release(event.pos)
        elif event.type == pygame.KEYDOWN:
            self._key_down(event.key, event.mod)
        elif event.type == pygame.KEYUP:
            self._down.discard(event.key)
        elif event.type == pygame.TEXTINPUT and not self._type(event.text):
            for letter in event.text:
                app.key(letter, self._repeating)
        elif event.type == pygame.DROPFILE:
            self._drop(event.file)
        elif event.type == COPIED:
            app.copied(event.done)

    def _viewport(self) -> Viewport:
        width, height = self._window.size
        return Viewport(width, height, self._window.get_surface().get_width() / width)

    def _release(self, place: tuple[int, int]) -> None:
        app, (x, y), now = self.app, place, pygame.time.get_ticks()
        held, (then, (last_x, last_y)) = app.controls.held, self._last_click
        if not app.pointer("drop", x, y) and held and held == app.controls.at(x / app.zoom, y / app.zoom):
            self._last_click = now, place
            app.focus(held, by_key=False)
            app.press(
                held,
                app.controls.source,
                now - then < _DOUBLE_CLICK and abs(x - last_x) + abs(y - last_y) < 6,
            )

    def _key_down(self, key: int, modifiers: int) -> None:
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
            self.app.key(f"Shift+{name}" if shifted else name, self._repeating)

    def _type(self, text: str, erase: bool = False) -> bool:
        """Returns whether a text field took it."""
        name = self.app.controls.focus
        if name not in self.app.screen.edits:
            return False
        state = dict(self.app.controls.targets[name].state)
        value = state["value"][:-1] if erase else state["value"] + " ".join(text.splitlines())
        self.app.edit(name, value[: int(state["maxlength"])])
        return True

    def _drop(self, path: str) -> None:
        try:
            self.app.open_file(self._host.read_file(path))
        except OSError:
            self.app.open_file(b"")
