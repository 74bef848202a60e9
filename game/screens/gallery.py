"""The finished boards of a match, two at a time."""

from collections.abc import Sequence
from functools import partial

from game.core.words import tr
from game.screens.game_screens import Exhibit
from game.screens.widgets import Pager
from game.ui.box import GAP, TOUCH, Box
from game.ui.screen import Screen
from game.ui.text import BODY, SMALL, Text

A_PAGE = 2


def draw(screen: Screen, box: Box, exhibits: Sequence[Exhibit], pager: Pager, with_points: bool) -> None:
    if pager.pages > 1:
        side, box = box.cut_right(TOUCH, 4)
        button, count = side.middle(TOUCH, TOUCH + 20).cut_top(TOUCH, 0)
        turn = partial(pager.turn, (pager.page + 1) % pager.pages)
        screen.button("page-after", button, "", turn, "chip", "next", tr("Next page"))
        screen.text(
            "page", count, Text(f"{pager.page + 1}/{pager.pages}", SMALL, screen.theme.text, bold=True)
        )
    shown, line = exhibits[pager.page * A_PAGE :][:A_PAGE], 20 if box.w > 380 else 16
    words = line * (1 + with_points)
    box = box.at_most(box.w, words + 4 + min(box.w / max(len(shown), 1) * 1.1, 320))
    for index, (exhibit, place) in enumerate(zip(shown, box.columns(len(shown) or 1, GAP), strict=False)):
        name, size = f"exhibit{index}", BODY if line > 16 else SMALL - 1
        captions, picture = place.cut_top(words, 4)
        caption, points = captions.cut_top(line, 0)
        screen.element(
            name, place, "img", f"{exhibit.caption}. {exhibit.points}" if with_points else exhibit.caption
        )
        screen.draw(f"{name}:caption", caption, Text(exhibit.caption, size, screen.theme.text, bold=True))
        if with_points:
            screen.draw(f"{name}:points", points, Text(exhibit.points, size, screen.theme.soft_text))
        with screen.still():
            exhibit.picture(screen, name, picture)
