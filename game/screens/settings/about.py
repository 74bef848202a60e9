"""Which version this is, who made its parts, and under which licences."""

from typing import NamedTuple

from game.core.text.translation import tr
from game.screens.common import widgets
from game.screens.common.context import BaseScene
from game.screens.common.widgets import Button
from game.screens.services import Services
from game.screens.settings.licences import Licences
from game.ui.box import Box
from game.ui.screen import Screen
from game.ui.text import BODY, SMALL, Text
from game.ui.theme import FADED_INK


class _Work(NamedTuple):
    name: str
    maker: str
    licence: str
    only_built: bool = False


_SOURCE = "pegs-and-pins-source.zip"
_WORKS = (
    _Work("pygame-ce", "Pete Shinners et al.", "LGPL 2.1"),
    _Work("Pyodide", "Mozilla et al.", "MPL 2.0", only_built=True),
    _Work("Python", "Python Software Foundation", "PSF"),
    _Work("SDL", "Sam Lantinga", "zlib"),
    _Work("FreeType", "The FreeType Project", "FTL"),
    _Work("Source Sans Pro", "Adobe", "OFL 1.1"),
)
_LINE = 21


class About(BaseScene):
    def __init__(self, services: Services) -> None:
        super().__init__(services.context)
        self._host = services.host
        self._version = services.host.version()
        self._works = [work for work in _WORKS if self._version.build or not work.only_built]

    def _version_words(self) -> str:
        release, build = self._version
        if build:
            return tr("Version {release}, build {build}", release=release, build=build)
        return tr("Version {release}", release=release)

    def _own_words(self) -> str:
        source = (
            tr("The source code is in {file}, published beside the game.", file=_SOURCE)
            if self._version.build
            else tr("This window runs from the source code, and from libraries that were installed with it.")
        )
        return f"{tr('Free software by the Pegs & Pins authors, under the MIT licence.')}\n{source}"

    def build(self, screen: Screen) -> None:
        body = widgets.title_bar(screen, self, tr("About"))
        side_by_side = screen.wide and body.h < 400
        width = min(body.w, 620 if side_by_side else 420)
        words = Text(self._own_words(), BODY - 1, align=0, rise=0)
        list_height = _LINE * (len(self._works) + 1)
        height = 24 + list_height + (0 if side_by_side else words.height(width - 28) + 10)
        # The logo gets the room that the words leave, if that is enough for it.
        spare = min(body.h - height - 90, 96)
        logo = spare if spare >= 44 else 0
        both, row = widgets.card_and_foot(body, width, logo + 30 + height)
        top, card = both.cut_top(logo + 24, 6)
        line, picture = top.cut_bottom(24, 0)
        if logo:
            widgets.logo(screen, picture)
        screen.text("version", line, Text(self._version_words(), SMALL + 1, screen.theme.text, bold=True))
        screen.draw("card", card, widgets.PAPER)
        inside = card.inset(14, 12)
        works, own = inside.cut_right(286, 20) if side_by_side else inside.cut_bottom(list_height, 8)
        screen.text("makers", own, words)
        self._list_works(screen, works)
        read = Button("licences", tr("Licences"), self._open_licences, "primary")
        widgets.foot(screen, row, [read, Button("done", tr("Done"), self.back)])
        screen.intro = f"{tr('About')}. {self._version_words()}"

    def _list_works(self, screen: Screen, box: Box) -> None:
        title, *lines = box.rows(len(self._works) + 1, 0)
        heading = Text(tr("Made with these, among others"), BODY - 1, bold=True, align=0, rise=0)
        screen.text("works", title, heading, "subheading")
        for index, (work, line) in enumerate(zip(self._works, lines, strict=True)):
            name, licence = Text(work.name, SMALL, bold=True, align=0), Text(work.licence, SMALL, align=1)
            first, rest = line.cut_left(name.width + 2, 4)
            last, middle = rest.cut_right(licence.width + 2, 4)
            screen.draw(f"work{index}:name", first, name)
            screen.draw(f"work{index}:maker", middle, Text(work.maker, SMALL, FADED_INK, align=0))
            screen.draw(f"work{index}:licence", last, licence)
            screen.element(f"work{index}", line, "text", f"{work.name}: {work.maker}, {work.licence}")

    def _open_licences(self) -> None:
        self.context.open(Licences(self.context, self._host))
