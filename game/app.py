"""The game as a host drives it: input comes in, and `frame` thinks a little and paints what changed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from game.core.game import Game
from game.core.host import Host
from game.core.jobs import Budget, by_the_clock
from game.core.text import unicode
from game.games.registry import GAMES
from game.modes.registry import mode_of
from game.screens.backup import other_tabs, storage_warnings
from game.screens.common import keyboard, widgets
from game.screens.common.context import Context, Notice
from game.screens.navigator import Navigator
from game.screens.title.title import Title
from game.storage.profile import Profile
from game.storage.store import Store
from game.ui import letters, theme
from game.ui.box import Viewport
from game.ui.input.gestures import Point
from game.ui.input.second_press import Press
from game.ui.nodes import Node
from game.ui.paint.painter import Display, MainDisplay, Painter
from game.ui.screen import Scene, Screen

_FRAME = 16
_LONGEST_FRAME = 100  # A tab that was hidden comes back where it was.


class App:
    def __init__(
        self,
        host: Host,
        viewport: Viewport,
        display: Display | None = None,
        games: Sequence[Game] = GAMES,
        budget: Budget = by_the_clock,
    ) -> None:
        letters.use_fonts(*host.fonts, host.system_fonts)
        self.viewport = viewport
        self._store = Store(
            host.storage,
            games,
            lambda warning: self.context.notice(Notice(warning)),
            lambda working: storage_warnings.report_storage(self.navigator, working),
        )
        self.context: Context = Context(host, self._store, budget)
        self.controls = self.context.controls
        self.navigator: Navigator = Navigator(self.context, host, Profile(self._store, mode_of, host.seed))
        self._other_tabs = other_tabs.OtherTabs(self.navigator)
        storage_warnings.offer_own_tab(self.navigator)
        other_tabs.merge_leftovers(self.navigator.profile, {})
        self.context.reload_settings()
        self.context.open(Title(self.navigator))
        self._day = host.today()
        self.zoom = 1.0
        self.revision = 0  # Rises whenever the screen is described anew.
        self._painter = Painter(display or MainDisplay())
        self._clock = 0.0
        self._last_frame: float | None = None
        self._built: Scene | None = None
        self._painted: Scene | None = None
        self._stale_picture = True
        self.navigator.open_tables()
        self._describe()

    def frame(self, now: float) -> bool:
        """Returns whether another frame is wanted."""
        elapsed = _FRAME if self._last_frame is None else min(max(now - self._last_frame, 0), _LONGEST_FRAME)
        self._clock += elapsed
        busy = self.context.scene.tick(elapsed)
        if self.context.changed:
            self._describe()
            busy = True
        if self._stale_picture:
            self._stale_picture = False
            cleared = self._painter.prepare(
                self.viewport.pixels, self.viewport.density, self.zoom, self.screen.theme
            )
            opens = cleared or self._painted is not self._built
            animate = (not opens or self.screen.arrives) and not cleared and self._moves
            self._painter.show([*self.screen.nodes, *self.controls.marks()], self._clock, animate, opens)
            self._painted = self._built
            self.controls.second_press.painted(now)
        busy |= self._painter.paint(self._clock)
        self._last_frame = now if busy else None
        return busy

    def expect(self, node: Node) -> None:
        """Draws its picture in advance."""
        self._painter.expect(node)

    def repaint(self) -> None:
        """The host has lost the picture."""
        self._painter.start_over()

    def resize(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self.controls.gestures.cancel()
        self._describe()

    def press(self, name: str, source: str, time: float | None = None, point: Point | None = None) -> None:
        """The time and the place tell a second press from a first."""
        action = self.screen.presses.get(name)
        if action and self.controls.second_press.admits(Press(name, source, time, point)):
            with self._acting():
                self.controls.source = source
                self.controls.move_focus(name)
                action()

    def key(self, key: str, held: bool = False, place: str = "", time: float | None = None) -> bool:
        """Takes a key by its browser name, or "Shift+" and an arrow or Tab. Returns whether it was used."""
        readings = keyboard.readings(key, place)
        if keyboard.is_for_field(self.controls, key):
            return False
        if not keyboard.is_meant(self.controls, self.screen, readings[0], held, time):
            return True
        with self._acting():
            self.controls.source = "key"
            return any(keyboard.act(self.context, self.screen, reading) for reading in readings)

    def back(self) -> None:
        """The browser's or the phone's own."""
        self.controls.second_press.interrupt()
        with self._acting():
            self.context.scene.back()

    def focus(self, name: str, by_key: bool) -> None:
        """The host moved the focus by itself."""
        if name != self.controls.focus:
            self.controls.second_press.focus_moved()
        self.controls.move_focus(name)
        self._stale_picture = True
        self.revision += 1
        if by_key:
            with self._acting():
                self.controls.source = "key"
                self.context.scene.focused(name)

    def pointer(
        self,
        phase: str,
        x: float,
        y: float,
        source: str = "mouse",
        finger: int = 0,
        time: float | None = None,
    ) -> bool:
        """Takes "down", "move", "drop" or "cancel", in CSS pixels. Returns whether it dropped or tapped.

        A finger presses when it lifts. For the mouse that is left to the host's click.
        """
        gestures, zoom = self.controls.gestures, self.zoom
        was_dragging, held = gestures.dragging, gestures.held
        if phase == "down":
            self.controls.source = source
            self._painter.skip_waits()
        self.context.begin_action()
        taps, dropped = self.controls.point(phase, (x / zoom, y / zoom), finger, time or 0)
        self.context.end_action()
        self._stale_picture |= held != gestures.held
        if was_dragging or gestures.dragging or dropped:
            self._describe()
        taps = [(name, point) for name, point in taps if source == "touch" and name in self.screen.presses]
        for name, (across, down) in taps:
            self.press(name, source, time, (across * zoom, down * zoom))
        return bool(taps) or dropped

    def edit(self, name: str, value: str) -> None:
        if edit := self.screen.edits.get(name):
            most = dict(self.controls.targets[name].state).get("maxlength")
            with self._acting():
                edit(unicode.within(value, int(most)) if most else value)

    def open_file(self, data: bytes, is_own: bool = False) -> None:
        from game.screens.backup.importing import open_file

        with self._acting():
            self._other_tabs.as_writer(partial(open_file, self.navigator, data, is_own))

    def open_link(self, link: str) -> None:
        from game.screens.friends.code_opening import open_code

        with self._acting():
            self._other_tabs.as_writer(partial(open_code, self.navigator, link))

    def copied(self, done: bool) -> None:
        with self._acting():
            self.context.scene.copied(done)

    def catch_up(self) -> None:
        """A message from a relay changes the screen at the next frame, or here if input comes sooner."""
        if self.context.changed:
            self._describe()

    def storage_changed(self) -> None:
        """Another tab may have taken over, or the browser has closed the storage."""
        self._describe()

    def release_changed(self) -> None:
        """The host has found a newer release, or has lost it again."""
        if isinstance(scene := self.context.scene, Title):
            scene.announce_update()
            self._describe()

    def check_day(self) -> None:
        if (today := self.navigator.host.today()) != self._day:
            self._day = today
            self.context.scene.outdated()
            self._describe()

    def come_back(self) -> None:
        """The game is no longer hidden, or the device is back online."""
        self.navigator.open_tables()
        self._describe()

    def leave(self) -> None:
        """The game is hidden or closed."""
        self._store.retry()

    @property
    def _moves(self) -> bool:
        motion = self.context.settings.motion
        return not self.viewport.reduced_motion if motion == "system" else motion == "full"

    @contextmanager
    def _acting(self) -> Iterator[None]:
        self.context.begin_action()
        self._store.retry()
        self._painter.skip_waits()
        yield
        self.context.end_action()
        self._describe()

    def _describe(self) -> None:
        self._other_tabs.watch()
        self.navigator.notice_tables()
        context, scene = self.context, self.context.scene
        context.say_notices()
        wanted, notices = context.settings.theme, len(context.notices)
        dark = self.viewport.dark if wanted == "system" else wanted == "dark"
        area, self.zoom, wide = self.viewport.room(widgets.BANNER if notices else 0)
        self.screen = Screen(area, wide, theme.DARK if dark else theme.LIGHT, self.navigator.host.real_fields)
        if notices:
            widgets.notice_banner(self.screen, context)
        scene.build(self.screen)
        fresh, self._built = scene is not self._built, scene
        self.controls.adopt(self.screen, fresh)
        self.controls.second_press.describe(scene, self.screen)
        if fresh and self.screen.intro and self.revision:
            context.say(self.screen.intro, shown=False)
        context.changed, self._stale_picture = False, True
        self.revision += 1
        if len(context.notices) != notices:
            self._describe()
