"""The finished boards of a match, two at a time."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.core.words import tr
from game.screens.game_screens import Exhibit
from game.screens.widgets import Pager
from game.ui.box import GAP, TOUCH, Box
from game.ui.screen import Screen
from game.ui.text import BODY, SMALL, Text

_A_PAGE = 2


class Gallery(NamedTuple):
    exhibits: Sequence[Exhibit]
    with_points: bool

    @property
    def pages(self) -> int:
        return -(-len(self.exhibits) // _A_PAGE)

    def height(self, width: float) -> float:
        """The same on every page."""
        across = min(len(self.exhibits), _A_PAGE) or 1
        each = (width - (TOUCH + 4) * (self.pages > 1) + GAP) / across - GAP
        return self._captions(width) + 4 + max((exhibit.height(each) for exhibit in self.exhibits), default=0)

    def draw(self, screen: Screen, box: Box, pager: Pager) -> None:
        box, captions = box.at_most(box.w, self.height(box.w)), self._captions(box.w)
        if pager.pages > 1:
            side, box = box.cut_right(TOUCH, 4)
            button, count = side.middle(TOUCH, TOUCH + 20).cut_top(TOUCH, 0)
            turn = partial(pager.turn, (pager.page + 1) % pager.pages)
            screen.button("page-after", button, "", turn, "chip", "next", tr("Next page"))
            screen.text(
                "page", count, Text(f"{pager.page + 1}/{pager.pages}", SMALL, screen.theme.text, True)
            )
        places = box.columns(min(len(self.exhibits), _A_PAGE) or 1)
        for index, (exhibit, place) in enumerate(
            zip(self.exhibits[pager.page * _A_PAGE :], places, strict=False)
        ):
            self._draw_one(screen, f"exhibit{index}", place, captions, exhibit)

    def _captions(self, width: float) -> float:
        return (20 if width > 380 else 16) * (1 + self.with_points)

    def _draw_one(self, screen: Screen, name: str, box: Box, captions: float, exhibit: Exhibit) -> None:
        lines = [exhibit.caption, exhibit.points] if self.with_points else [exhibit.caption]
        words, picture = box.cut_top(captions, 4)
        screen.element(name, box, "img", ". ".join(lines))
        for index, (line, place) in enumerate(zip(lines, words.rows(len(lines), 0), strict=True)):
            text = Text(line, BODY if place.h > 16 else SMALL - 1, screen.theme.text, bold=not index)
            screen.draw(f"{name}:line{index}", place, text)
        with screen.still():
            exhibit.picture(screen, name, picture)
