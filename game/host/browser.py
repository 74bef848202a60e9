"""The game in a page. The scripts in web/ forward events here, and mirror the screen as elements."""

import json
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import TYPE_CHECKING

import pygame

from game.app import App
from game.core.host import Access, Bell, Dates, SystemFonts, Version, Writing, asset
from game.games.registry import GAMES
from game.host.browser_network import BrowserNetwork
from game.screens.common.game_loading import screens_module
from game.ui.box import Viewport
from game.warm_up import WarmUp

if TYPE_CHECKING:
    from game.core.network import Network
    from game.host.page import Page

_OUTGOING = "/tmp/outgoing"

# The snapshot is taken once this module is imported, and every visit should find the title's code in it.
for game in GAMES:
    screens_module(game, "cover")


def _in_a_file(content: bytes) -> str:
    """Returns its path. A long text reaches the page several times sooner this way than as an argument."""
    with open(_OUTGOING, "wb") as file:
        file.write(content)
    return _OUTGOING


class Answers:
    """The page answers some requests later, by their numbers."""

    def __init__(self) -> None:
        self._waiting: dict[int, Callable[..., object]] = {}
        self._numbers = count()

    def expect(self, done: Callable[..., object]) -> int:
        self._waiting[number := next(self._numbers)] = done
        return number

    def arrived(self, number: int, *answer: object) -> None:
        self._waiting.pop(number)(*answer)


class BrowserStorage:
    def __init__(self, page: "Page", answers: Answers) -> None:
        self._page, self._answers = page, answers

    def _ask(self, method: str, *arguments: object) -> str:
        return self._page.storage(method, json.dumps(arguments))

    @property
    def access(self) -> Access:
        return Access(json.loads(self._ask("access")))

    def take_over(self, done: Callable[[dict[str, str]], object]) -> None:
        self._page.takeOver(self._answers.expect(done))

    def names(self, prefix: str) -> list[str]:
        return list(json.loads(self._ask("names", prefix)))

    def read(self, key: str) -> str | None:
        text: str | None = json.loads(self._ask("read", key))
        return text

    def write(self, texts: Mapping[str, str | None], done: Callable[[bool], object]) -> None:
        if not self._page.store(
            _in_a_file(json.dumps(texts).encode()), request := self._answers.expect(done)
        ):
            self._answers.arrived(request, False)  # With no database, the first frame can say so.

    def leftovers(self) -> dict[str, str]:
        return dict(json.loads(self._ask("leftovers")))

    def remove_leftovers(self, texts: Mapping[str, str]) -> None:
        self._ask("removeLeftovers", texts)


class BrowserFonts:
    def __init__(self, page: "Page") -> None:
        self._page = page

    def width(self, text: str, bold: bool, pixels: int) -> float:
        return float(self._page.textWidth(text, bold, pixels))

    def write(self, lines: Sequence[Writing]) -> None:
        self._page.writeLines(json.dumps(lines))


class BrowserDates:
    def __init__(self, page: "Page", language: str) -> None:
        self._page, self._language = page, language
        self.first_weekday = int(page.firstWeekday(language))

    def words(self, date: str, form: str) -> str:
        return self._page.dateWords(date, form, self._language)


class BrowserBell:
    def __init__(self, page: "Page", answers: Answers) -> None:
        self._page, self._answers = page, answers

    def is_hidden(self) -> bool:
        return self._page.isHidden()

    def show(self, text: str) -> None:
        self._page.showCall(text, asset("sprites", "pin-red.svg"))

    def notify(self, text: str) -> None:
        self._page.notify(text)

    def may_notify(self) -> bool:
        return self._page.mayNotify()

    def ask_to_notify(self, done: Callable[[bool], object]) -> None:
        self._page.askToNotify(self._answers.expect(done))


class BrowserHost:
    real_fields = True

    def __init__(self, page: "Page", share_url: str | None, languages: list[str], network: "Network") -> None:
        self._page = page
        self.network: Network | None = network
        self.answers = Answers()
        self.storage = BrowserStorage(page, self.answers)
        self.bell: Bell | None = BrowserBell(page, self.answers)
        self.share_url, self.languages = share_url, languages
        self.share: Callable[[str], object] | None = page.share if page.canShare() else None
        self.share_picture: Callable[[str, tuple[int, int], bytes], object] | None = (
            self._share_picture if page.canSharePictures() else None
        )
        self.open_own_tab: Callable[[str], bool] | None = page.openOwnTab if page.forgetsStorage() else None
        self.update: Callable[[Callable[[], object]], object] | None = None
        self.print: Callable[[], object] | None = page.print
        self.fonts = asset("fonts", "regular.ttf"), asset("fonts", "bold.ttf")
        self.system_fonts: SystemFonts | None = BrowserFonts(page)

    def version(self) -> Version:
        return Version(self._page.release, self._page.version)

    def licences(self) -> str:
        return self.read_file(asset("licences.txt")).decode()

    def seed(self) -> int:
        return int(self._page.seed())

    def today(self) -> str:
        return self.now().partition("T")[0]

    def now(self) -> str:
        return self._page.now()

    def ask_to_persist(self, done: Callable[[bool], object]) -> None:
        self._page.askToPersist(self.answers.expect(done))

    def catalog(self, language: str) -> bytes:
        return self.read_file(asset("translations", f"{language}.mo"))

    def dates(self, language: str) -> Dates:
        return BrowserDates(self._page, language)

    def unescape_html(self, text: str) -> str:
        return self._page.unescapeHtml(text)

    def play_sound(self, name: str, pitch: float, delay: float) -> None:
        self._page.playSound(asset("sounds", f"{name}.wav"), pitch, delay)

    def buzz(self, length: float, delay: float) -> None:
        self._page.buzz(length, delay)

    def _share_picture(self, text: str, size: tuple[int, int], pixels: bytes) -> None:
        from game.host.png import png

        self._page.sharePicture(text, _in_a_file(png(size, pixels)))

    def offer_update(self, is_waiting: bool) -> None:
        self.update = (lambda failed: self._page.update(self.answers.expect(failed))) if is_waiting else None

    def toggle_full_screen(self) -> bool:
        return self._page.toggleFullScreen()

    def copy(self, text: str) -> None:
        self._page.copy(text)

    def save_file(self, name: str, text: str) -> str:
        self._page.saveFile(name, _in_a_file(text.encode(errors="replace")))
        return name

    def pick_file(self) -> bool:
        self._page.pickFile()
        return True

    def read_file(self, path: str) -> bytes:
        with open(path, "rb") as file:
            return file.read()


class Bridge:
    """Events arrive as JSON: the name of a method of the app, and then its arguments."""

    def __init__(self, page: "Page", setting: str) -> None:
        share_url, languages, viewport = json.loads(setting)
        pygame.display.init()
        self._page = page
        network = BrowserNetwork(page)
        self._host = BrowserHost(page, share_url, languages, network)
        page.useFonts(*self._host.fonts)
        self.app = App(self._host, _viewport(*viewport))
        self._published = 0
        self._elements: dict[str, tuple[object, ...]] = {}
        self._zoom = 0.0
        self.warm_up = WarmUp(self.app).go_on
        self._events: dict[str, Callable[..., object]] = {
            "resize": lambda *viewport: self.app.resize(_viewport(*viewport)),
            "file": lambda path: self.app.open_file(self._host.read_file(path)),
            "repaint": self.app.repaint,
            "link": self.app.open_link,
            "storage": self.app.storage_changed,
            "day": self.app.check_day,
            "leave": self.app.leave,
            "return": self.app.come_back,
            "answer": self._answered,
            "print": self._lay_out_sheets,
            "edit": self._edited,
            "release": self._release_changed,
            "progress": lambda text: self.app.open_file(text.encode(), is_own=True),
            "network": network.loaded,
            "wire": network.report,
            **{
                name: getattr(self.app, name)
                for name in ("press", "key", "back", "focus", "pointer", "copied")
            },
        }

    def send(self, event: str) -> bool:
        name, *arguments = json.loads(event)
        if name != "wire":  # An answer must go out before time is spent on the screen.
            self.app.catch_up()
        used = bool(self._events[name](*arguments))
        self._publish()
        return used

    def _answered(self, number: int, *answer: object) -> bool:
        """Returns whether it changed the screen."""
        self._host.answers.arrived(number, *answer)
        self.app.catch_up()
        return self.app.revision != self._published

    def _release_changed(self, is_waiting: bool) -> None:
        self._host.offer_update(is_waiting)
        self.app.release_changed()

    def _lay_out_sheets(self) -> None:
        from game.screens.puzzles.paper import to_print

        self._page.layOutSheets(*to_print(self.app.navigator))

    def _edited(self, name: str, value: str) -> None:
        self._elements[name] = ()  # The field is sent again, since it may hold more than the game takes.
        self.app.edit(name, value)

    def frame(self, now: float) -> bool:
        busy = self.app.frame(now)
        self._publish()
        return busy

    def _publish(self) -> None:
        app = self.app
        if app.revision == self._published:
            return
        self._published, stops = app.revision, set(app.controls.tab_stops())
        before = self._elements if app.zoom == self._zoom else {}
        order_before, self._zoom = list(self._elements), app.zoom
        self._elements = {
            name: (role, label, parent, state, box, name in stops, name in app.screen.drags)
            for name, box, _, _, role, label, parent, state in app.screen.nodes
            if role
        }
        page = {
            "changed": {name: each for name, each in self._elements.items() if before.get(name) != each},
            "order": order if (order := list(self._elements)) != order_before else None,
            "zoom": app.zoom,
            "depth": app.context.depth,
            "link": app.context.link,
            "focus": app.controls.focus,
            "status": [app.context.status_serial, app.context.status],
            "language": app.context.language,
            "theme": app.screen.theme.name,
        }
        self._page.publish(json.dumps(page))


def _viewport(
    width: float, height: float, ratio: float, insets: list[float], dark: bool, reduced: bool
) -> Viewport:
    return Viewport(width, height, ratio, tuple(insets), dark, reduced)
