"""The finished boards of a match, two at a time."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.core.text.translation import tr
from game.screens.common.widgets import Pager
from game.screens.game_screens import FinishedBoard
from game.ui.box import GAP, TOUCH, Box
from game.ui.screen import Screen
from game.ui.text import BODY, SMALL, Text

_A_PAGE = 2


class Gallery(NamedTuple):
    boards: Sequence[FinishedBoard]
    with_points: bool

    @property
    def pages(self) -> int:
        return -(-len(self.boards) // _A_PAGE)

    def height(self, width: float) -> float:
        """The same on every page."""
        pictures = (board.height(self._each(width)) for board in self.boards)
        return self._captions(width) + 4 + max(pictures, default=0)

    def draw(self, screen: Screen, box: Box, pager: Pager) -> None:
        box, width = box.at_most(box.w, self.height(box.w)), box.w
        if pager.pages > 1:
            side, box = box.cut_right(TOUCH, 4)
            button, count = side.middle(TOUCH, TOUCH + 20).cut_top(TOUCH, 0)
            turn = partial(pager.turn, (pager.page + 1) % pager.pages)
            screen.button("page-after", button, "", turn, "chip", "next", tr("Next page"))
            screen.text(
                "page", count, Text(f"{pager.page + 1}/{pager.pages}", SMALL, screen.theme.text, True)
            )
        places = box.columns(min(len(self.boards), _A_PAGE) or 1)
        for index, (board, place) in enumerate(
            zip(self.boards[pager.page * _A_PAGE :], places, strict=False)
        ):
            self._draw_one(screen, f"exhibit{index}", place, width, board)

    def _each(self, width: float) -> float:
        across = min(len(self.boards), _A_PAGE) or 1
        return (width - (TOUCH + 4) * (self.pages > 1) + GAP) / across - GAP

    def _captions(self, width: float) -> float:
        return self._room_for([board.caption for board in self.boards], width) + self._points(width)

    def _points(self, width: float) -> float:
        return self._room_for([board.points for board in self.boards], width) * self.with_points

    def _room_for(self, texts: Sequence[str], width: float) -> float:
        """A long name takes a second line, and does not push out what follows it."""
        line, each = _line(width), self._each(width)
        return line + 12 * (not all(Text(text, SMALL, bold=True).fit(each, line).whole for text in texts))

    def _draw_one(self, screen: Screen, name: str, box: Box, width: float, board: FinishedBoard) -> None:
        lines = [board.caption, board.points] if self.with_points else [board.caption]
        words, picture = box.cut_top(self._captions(width), 4)
        screen.element(name, box, "img", ". ".join(lines))
        points, caption = words.cut_bottom(self._points(width), 0)
        for index, (line, place) in enumerate(zip(lines, (caption, points), strict=False)):
            text = Text(line, BODY if _line(width) > 16 else SMALL - 1, screen.theme.text, bold=not index)
            screen.draw(f"{name}:line{index}", place, text)
        with screen.still():
            board.picture(screen, name, picture)


def _line(width: float) -> float:
    return 20 if width > 380 else 16
