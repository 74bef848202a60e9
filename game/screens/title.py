"""The first screen: the games as small boards, each one press from play."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.game import Game
from game.core.words import tr
from game.play.saved import SavedMatch
from game.screens import continuing, widgets
from game.screens.base import BaseScene
from game.screens.widgets import Button
from game.ui.box import GAP, TOUCH, Box
from game.ui.looks import Sprite
from game.ui.screen import Screen
from game.ui.text import BODY, SMALL, Text

if TYPE_CHECKING:
    from game.screens.services import Services


class Title(BaseScene):
    def __init__(self, services: "Services") -> None:
        super().__init__(services.context)
        self.services = services
        self.left_off: list[SavedMatch] = []

    def shown(self) -> None:
        profile = self.services.profile
        self.left_off = [*filter(None, [profile.unseen_result()]), *profile.saves.unfinished()]

    def outdated(self) -> None:
        self.shown()

    def back(self) -> None:
        """There is nothing behind the title."""

    def build(self, screen: Screen) -> None:
        area = screen.area.at_most(940, 800)
        roomy = area.h > (480 if screen.wide else 600)
        top, area = area.cut_top(min(area.h * 0.15, 104) if roomy else TOUCH)
        self._logo(screen, top, roomy)
        links, area = area.cut_bottom(TOUCH + 4 if screen.wide else 56, 14 if roomy else GAP)
        area = area.at_most(max(2.3 * area.h - 150, 780) if roomy else area.w, area.h)
        games = self.services.profile.games
        cards = area.columns(len(games), 28 if roomy else 12) if screen.wide else area.rows(len(games), 14)
        ways_back = {game.name: self._way_back(game) for game in games}
        for game, card in zip(games, cards, strict=True):
            self._card(screen, game, card, ways_back[game.name])
        entries = {
            "learn": tr("Learn"),
            "daily": tr("Daily"),
            "challenge": tr("Challenge"),
            "statistics": tr("Statistics"),
        }
        for (name, text), box in zip(entries.items(), links.at_most(760, links.h).columns(4, 6), strict=True):
            screen.button(name, box, text, partial(self._open, name), "chip", name)
        corner = Box(top.x, top.y, TOUCH, TOUCH)
        screen.button(
            "settings", corner, "", partial(self._open, "settings"), "chip", "settings", tr("Settings")
        )
        widgets.mute_button(screen, self.context, corner.moved(top.w - TOUCH, 0))
        first = ways_back[self.left_off[0].record.match.game.name] if self.left_off else None
        screen.start = first.name if first else f"play-{games[0].name}"
        screen.intro = "Pegs & Pins"

    def _logo(self, screen: Screen, box: Box, roomy: bool) -> None:
        box, theme = box.inset(TOUCH + GAP, 0), screen.theme
        if roomy:
            line, box = box.cut_bottom(26, 0)
            motto = Text(tr("Two games of pure deduction"), BODY, theme.soft_text, rise=0)
            screen.text("motto", line.inset(-TOUCH, 0), motto)
        name = Text("Pegs & Pins", min(box.h * 0.82, box.w / 5.4), theme.logo, bold=True)
        screen.draw("logo:shadow", box.moved(0.8, 1.8), name._replace(colour=theme.logo_shadow))
        screen.text("heading", box, name, "heading")
        if box.w > name.size * 8:
            ends = box.middle(name.size * 7, name.size * 0.72).moved(0, name.size * 0.04)
            screen.draw("logo:peg", ends.cut_left(ends.h)[0], Sprite("peg-1"))
            screen.draw("logo:pin", ends.cut_right(ends.h)[0], Sprite("pin-blue"))

    def _way_back(self, game: Game) -> Button | None:
        matches = [saved for saved in self.left_off if saved.record.match.game is game]
        return continuing.button(self.services, matches) if matches else None

    def _card(self, screen: Screen, game: Game, card: Box, way_back: Button | None) -> None:
        cover, name = self.services.cover_of(game), game.title()
        play = partial(self.services.play, game)
        buttons = [Button(f"play-{game.name}", tr("Play {game}", game=name), play, "primary")]
        if way_back:
            buttons = [way_back, buttons[0]._replace(style="wood")]
        set_up = Button(
            f"set-up-{game.name}",
            tr("Set up"),
            partial(self._set_up, game),
            "chip",
            "set-up",
            tr("Set up {game}", game=name),
        )
        pitch = Text(cover.pitch(), BODY if card.w > 320 else SMALL + 1, screen.theme.text)

        if card.h > 0.75 * card.w and card.h > 280:
            row, card = card.cut_bottom(52, 4)
            words, board = card.cut_bottom(28, 10)
            board = board.square()
            row = row.at_most(400 if way_back else board.w, row.h)
            widgets.foot(screen, row, [*buttons, set_up._replace(text="")])
        else:
            side = min(card.h, card.w * 0.53, card.w - 140)
            board, column = card.at_most(side + 232, max(side, 190)).cut_left(side, 12)
            board, buttons = board.square(), [*buttons, set_up]
            needed = len(buttons) * (TOUCH + GAP + 2) - GAP
            stack, words = column.at_most(column.w, needed + 48).cut_bottom(needed, 4)
            for button, box in zip(buttons, stack.rows(len(buttons)), strict=True):
                button.draw(screen, box)
        if words.h >= 28:
            screen.text(f"{game.name}:pitch", words, pitch)
        cover.draw(screen, game.name, board, self.context.settings.choices)

    def _open(self, name: str) -> None:
        from game.screens.menus import MENUS

        self.context.open(MENUS[name](self.services))

    def _set_up(self, game: Game) -> None:
        from game.screens.set_up import SetUp

        self.context.open(SetUp(self.services, game))
