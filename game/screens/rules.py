"""The illustrated rules, and the list of keys."""

from collections.abc import Sequence

from game.core.game import Game
from game.core.text.translation import tr
from game.screens.common import widgets
from game.screens.common.widgets import Button, Paged
from game.screens.game_screens import RulePage
from game.screens.services import Services
from game.ui.box import Box
from game.ui.looks import Slab
from game.ui.screen import Screen
from game.ui.text import BODY, HEADING, SMALL, Text
from game.ui.theme import CREAM


class _Reading(Paged):
    def __init__(self, services: Services, game: Game) -> None:
        super().__init__(services.context)
        self.game, self.screens = game, services.screens_of(game)

    def foot(self, screen: Screen, row: Box, count: int) -> None:
        widgets.foot(screen, row, [Button("done", tr("Done"), self.back)], self.pager(count))


class RuleBook(_Reading):
    def __init__(
        self, services: Services, game: Game, size_key: str = "", first: Sequence[RulePage] = ()
    ) -> None:
        super().__init__(services, game)
        self._size_key, self._first = size_key, first

    def _pages(self) -> list[RulePage]:
        """In a puzzle, or in a match at another size, what differs comes first."""
        pages, sizes = self.screens.rule_pages(), self.screens.sizes()
        if self._first:
            return [*self._first, *pages]
        about_size = [sizes.rule_page(self._size_key)] if sizes else []
        return about_size + pages if self._size_key else pages + about_size

    def turn_to(self, page: int) -> None:
        self.page = page
        shown = self._pages()[page]
        self.context.say(f"{shown.title}. {shown.text}")

    def build(self, screen: Screen) -> None:
        body = widgets.title_bar(screen, self, tr("Rules of {game}", game=self.game.title()))
        pages = self._pages()
        page = pages[self.page]
        if screen.wide:
            both, row = widgets.card_and_foot(body, 820, 380)
            picture, card = both.cut_left(min(both.h / page.shape, both.w * 0.44), 14)
        else:
            both, row = widgets.card_and_foot(body, 440, 620)
            card, picture = both.cut_bottom(min(both.h * 0.46, 210), 14)
        width = min(picture.w, picture.h / page.shape)
        page.picture(screen, f"picture{self.page}", picture.middle(width, width * page.shape))
        screen.draw("card", card, widgets.PAPER)
        inside = card.inset(18, 10)
        words = Text(page.text, HEADING - 1, align=0, rise=0)
        title, text = inside.at_most(inside.w, words.height(inside.w) + 36).cut_top(30, 4)
        screen.text("title", title, Text(page.title, HEADING + 3, bold=True, align=0), "subheading")
        screen.text("text", text, words)
        self.foot(screen, row, len(pages))
        screen.intro = f"{page.title}. {page.text}"


class KeyList(_Reading):
    def _keys(self) -> list[tuple[str, str]]:
        return [
            *self.screens.keys(),
            (tr("Enter"), tr("Send what you just typed, or press what has the focus")),
            (tr("Tab, arrows"), tr("Move the focus")),
            ("?", tr("Hint: a nudge, then the move")),
            ("M", tr("Mute")),
            ("Esc", tr("Back")),
        ]

    def build(self, screen: Screen) -> None:
        body, keys = (
            widgets.title_bar(screen, self, tr("Keys for {game}", game=self.game.title())),
            self._keys(),
        )
        card, row = widgets.card_and_foot(body, 560, 42 * len(keys) + 20)
        each = max(int((card.h - 20) / 36), 1)
        count = -(-len(keys) // each)
        self.pager(count)
        screen.draw("card", card, widgets.PAPER)
        lines = card.inset(12, 10).rows(min(each, len(keys)), 0)
        for index, ((key, meaning), line) in enumerate(zip(keys[self.page * each :], lines, strict=False)):
            cap, words = line.inset(0, 2).cut_left(min(line.w * 0.34, 130), 10)
            screen.draw(f"key{index}:cap", cap, Slab("walnut", 8, 2))
            screen.draw(f"key{index}:name", cap.inset(4, 0), Text(key, SMALL, CREAM, bold=True))
            screen.draw(f"key{index}:meaning", words, Text(meaning, BODY, align=0))
            screen.element(f"key{index}", line, "text", f"{key}: {meaning}")
        self.foot(screen, row, count)
