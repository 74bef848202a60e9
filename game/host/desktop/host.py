"""What the game gets from a desktop."""

import datetime
import errno
import html
import io
import locale
import os
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import metadata
from importlib.resources import files
from typing import TYPE_CHECKING

import platformdirs
import pygame
from babel import Locale, UnknownLocaleError
from babel.dates import format_date, format_skeleton
from babel.messages import mofile, pofile

from game.core.host import Bell, Dates, Storage, SystemFonts, Version, asset
from game.host.desktop.files import FolderStorage, free_name, write_atomically
from game.host.desktop.sound import Speaker

if TYPE_CHECKING:
    from game.core.network import Network

COPIED = pygame.event.custom_type()

_PACKAGES = ("pegs-and-pins", "pygame-ce", "font-source-sans-pro", "babel", "platformdirs")
_LICENCE_FILE = re.compile(r"(LICEN[CS]E|LGPL)(\.txt)?")
_RULE = "=" * 78


def font_paths() -> tuple[str, str]:
    fonts = files("font_source_sans_pro") / "files"
    return str(fonts / "SourceSansPro-Regular.ttf"), str(fonts / "SourceSansPro-Semibold.ttf")


class DesktopHost:
    real_fields = False
    open_own_tab: Callable[[str], bool] | None = None
    share_url: str | None = None
    share: Callable[[str], object] | None = None
    share_picture: Callable[[str, tuple[int, int], bytes], object] | None = None
    update: Callable[[Callable[[], object]], object] | None = None
    print: Callable[[], object] | None = None
    system_fonts: SystemFonts | None = None
    network: "Network | None" = None
    bell: Bell | None = None

    def __init__(self, storage: Storage | None = None) -> None:
        self.storage = storage or FolderStorage(platformdirs.user_data_path("pegs-and-pins", appauthor=False))
        named = (os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
        self.languages = [*":".join(named).split(":"), locale.getlocale()[0] or ""]
        self.fonts = font_paths()
        self._speaker = Speaker()

    def version(self) -> Version:
        return Version(release(), "")

    def licences(self) -> str:
        return installed_licences()

    def seed(self) -> int:
        return secrets.randbits(52)

    def today(self) -> str:
        return datetime.date.today().isoformat()

    def now(self) -> str:
        return datetime.datetime.now().isoformat(timespec="seconds")

    def ask_to_persist(self, done: Callable[[bool], object]) -> None:
        done(True)  # A desktop removes no files by itself.

    def catalog(self, language: str) -> bytes:
        compiled = io.BytesIO()
        with open(asset("translations", f"{language}.po"), "rb") as source:
            mofile.write_mo(compiled, pofile.read_po(source))
        return compiled.getvalue()

    def dates(self, language: str) -> Dates:
        return DesktopDates(language, self.languages)

    def unescape_html(self, text: str) -> str:
        return html.unescape(text)

    def play_sound(self, name: str, pitch: float, delay: float) -> None:
        self._speaker.play(name, pitch, delay)

    def buzz(self, length: float, delay: float) -> None:
        """A desktop cannot."""

    def toggle_full_screen(self) -> bool:
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_F11, mod=0))
        return True

    def copy(self, text: str) -> None:
        try:
            pygame.scrap.put_text(text)
            done = pygame.scrap.get_text() == text
        except pygame.error:
            done = False
        pygame.event.post(pygame.event.Event(COPIED, done=done))

    def save_file(self, name: str, text: str) -> str:
        path = free_name(platformdirs.user_downloads_path() / name)
        write_atomically(path, text)
        return str(path)

    def pick_file(self) -> bool:
        return False

    def read_file(self, path: str) -> bytes:
        from game.storage.backup import imports

        # File managers copy a path in quotes.
        try:
            with open(os.path.expanduser(path.strip().strip("\"'")), "rb") as file:
                return imports.read_file(file)
        except ValueError:  # No file's name has such characters.
            raise OSError(errno.ENOENT, os.strerror(errno.ENOENT)) from None


class DesktopDates:
    def __init__(self, language: str, preferred: list[str]) -> None:
        self._locale = Locale(language)
        for tag in reversed(preferred):
            with suppress(ValueError, UnknownLocaleError):
                locale = Locale.parse(tag.replace("-", "_"))
                self._locale = locale if locale.language == language else self._locale
        self.first_weekday = self._locale.first_week_day

    def words(self, date: str, form: str) -> str:
        try:
            day = datetime.datetime.fromisoformat(date)
        except ValueError:
            return date
        if form == "month":
            return format_skeleton("yMMMM", day, locale=self._locale)
        return format_date(day, "ccc" if form == "weekday" else "medium", self._locale)


def release() -> str:
    try:
        return metadata.version(_PACKAGES[0])
    except metadata.PackageNotFoundError:
        return "?"


@cache
def installed_licences() -> str:
    return "\n\n".join(filter(None, map(_section, _PACKAGES)))


def _section(package: str) -> str:
    try:
        installed = metadata.distribution(package)
        files = (file for file in installed.files or () if _LICENCE_FILE.fullmatch(file.name))
        texts = dict.fromkeys(file.read_text("utf-8-sig").replace("\f", "").strip() for file in files)
    except (metadata.PackageNotFoundError, OSError):
        return ""
    return "\n\n".join([f"{_RULE}\n{package} {installed.version}\n{_RULE}", *texts])
