"""The illustrated rules, and the list of keys."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.core.words import tr
from game.screens import names, previews, widgets
from game.screens.context import Context
from game.screens.widgets import Button, Paged
from game.ui.box import Box
from game.ui.looks import Slab
from game.ui.screen import Screen
from game.ui.text import BODY, HEADING, SMALL, Text
from game.ui.theme import CREAM


class Page(NamedTuple):
    title: str
    text: str
    picture: Callable[[Screen, str, Box], None]
    shape: float = 1  # The picture's height over its width.


def _code_pages(style: str) -> list[Page]:
    board = partial(previews.code_board, style=style)
    return [
        Page(
            tr("Crack the code"),
            tr(
                "The maker hides four different symbols out of eight. The breaker guesses a row at a time, "
                "and gets a clue for each."
            ),
            board,
        ),
        Page(
            tr("Read the dots"),
            tr(
                "A full dot is a right symbol in the right place. An open dot is a right symbol in the "
                "wrong place. Open dots come first, so they do not say which symbol is meant."
            ),
            partial(board, guesses=("2457", "1234", "3186"), shielded=False),
            0.7,
        ),
        Page(
            tr("Box by box"),
            tr(
                "With these gentler clues, each box judges the symbol in its own place. Either way a guess "
                "may repeat a symbol, but each symbol of the code earns one dot at most."
            ),
            partial(board, guesses=("1234", "3186", "5118"), kind="boxes", shielded=False),
            0.7,
        ),
        Page(
            tr("Points"),
            tr(
                "The maker scores a point for each guess, and one more if the code is not cracked. Roles "
                "swap after each game, and most points wins. A single game is won by cracking the code, or "
                "by keeping it."
            ),
            partial(board, guesses=("1234", "5617", "3861", "3816"), shielded=False),
            0.85,
        ),
    ]


def _mass_pages() -> list[Page]:
    board = previews.mass_board
    return [
        Page(
            tr("Hide your masses"),
            tr(
                "Each player hides as many masses as the level says. A mass is a straight bar of four "
                "holes. Masses may not touch, not even at a corner."
            ),
            partial(board, tries=""),
        ),
        Page(
            tr("EMPTY or FULL"),
            tr(
                "Name a hole: letters are rows and numbers are columns. EMPTY costs a bare pin, and the "
                "turn passes. FULL earns a coloured pin, and you guess again."
            ),
            partial(board, tries="E5 D2 H7 B8 C7 D7", shown=False),
        ),
        Page(
            tr("Put them out"),
            tr(
                "A hole is one point. All four put the mass out, for one point more. The level ends when "
                "one player has found every mass."
            ),
            partial(board, shown=False),
        ),
        Page(
            tr("65 pins"),
            tr(
                "Each player has 65 bare pins. Whoever has used them all guesses no more, and the other "
                "plays on. Most points wins."
            ),
            board,
        ),
    ]


class _Reading(Paged):
    def __init__(self, context: Context, game: str) -> None:
        super().__init__(context)
        self.game = game

    def foot(self, screen: Screen, row: Box, count: int) -> None:
        widgets.foot(screen, row, [Button("done", tr("Done"), self.back)], self.pager(count))


class RuleBook(_Reading):
    def _pages(self) -> list[Page]:
        return _code_pages(self.context.settings.symbols) if self.game == "code" else _mass_pages()

    def turn_to(self, page: int) -> None:
        self.page = page
        self.context.say(". ".join(self._pages()[page][:2]))

    def build(self, screen: Screen) -> None:
        body, pages = (
            widgets.title_bar(screen, self, tr("Rules of {game}", game=names.game(self.game))),
            self._pages(),
        )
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
        if self.game == "code":
            own = [
                ("1–8, A–H", tr("Put a peg in the row")),
                (tr("Backspace"), tr("Take the last peg out")),
                ("X", tr("Start or stop crossing symbols off")),
                ("*  o  .", tr("Give a clue: full dot, open dot, empty box")),
            ]
        else:
            own = [
                ("A–I, 1–9", tr("Aim at a hole, or move the chosen mass there")),
                ("R", tr("Turn the chosen mass")),
                ("N", tr("Choose the next mass")),
                ("S", tr("Shuffle")),
                (tr("Shift + arrows"), tr("Move the chosen mass")),
            ]
        return [
            *own,
            (tr("Enter"), tr("Send what you typed, or press what has the focus")),
            (tr("Tab, arrows"), tr("Move the focus")),
            ("?", tr("Hint: a nudge, then the move")),
            ("M", tr("Mute")),
            ("Esc", tr("Back")),
        ]

    def build(self, screen: Screen) -> None:
        body, keys = (
            widgets.title_bar(screen, self, tr("Keys for {game}", game=names.game(self.game))),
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
