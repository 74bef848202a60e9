"""What the screens before a match on two devices share: the player's name, and what is being waited for."""

from game.core.game import Game, size_option
from game.core.text.translation import tr
from game.remote.session import RemoteSession
from game.screens.common import widgets
from game.screens.common.context import BaseScene
from game.screens.common.game_loading import cover_of
from game.screens.common.widgets import Button
from game.screens.services import Services
from game.screens.settings.relays import relays_button, what_relays_see
from game.screens.settings.settings import rename
from game.storage.collections import device
from game.storage.record_format import MOST_NAME_LETTERS
from game.ui.box import GAP, TOUCH, Box
from game.ui.looks import Slab
from game.ui.screen import Screen
from game.ui.text import BODY, SMALL, Text
from game.ui.theme import ALARM, INK


class WaitingRoom(BaseScene):
    def __init__(self, services: Services, session: RemoteSession) -> None:
        super().__init__(services.context)
        self.services, self.session, store = services, session, services.profile.store
        self._tells_of_relays = not device.load(store).told_of_relays
        device.change(store, told_of_relays=True)

    def title(self) -> str:
        raise NotImplementedError

    def line(self) -> tuple[str, bool]:
        """And whether something is wrong."""
        raise NotImplementedError

    def shown_line(self) -> tuple[str, bool]:
        return self.line()

    def news(self) -> str:
        """What a screen reader is told whenever it changes."""
        return self.line()[0]

    def buttons(self) -> list[Button]:
        raise NotImplementedError

    def draw_picture(self, screen: Screen, box: Box) -> None:
        raise NotImplementedError

    def draw_words(self, screen: Screen, box: Box) -> None:
        raise NotImplementedError

    def build(self, screen: Screen) -> None:
        body = widgets.title_bar(screen, self, self.title(), tool=relays_button(self.services))
        card, row = widgets.card_and_foot(body, *((760, 330) if screen.wide else (440, 590)))
        screen.draw("card", card, Slab())
        is_roomy = card.h > (280 if screen.wide else 480)
        inside, gap = card.inset(16 if is_roomy else GAP), 10 if is_roomy else 3
        if self._tells_of_relays:
            words = Text(what_relays_see(), SMALL - 1 + is_roomy)
            note, inside = inside.cut_bottom(words.height(inside.w), gap)
            screen.text("relays-see", note, words)
        if screen.wide:
            picture, inside = inside.cut_left(min(inside.h, inside.w * 0.36), 12)
        else:
            picture, inside = inside.cut_top(inside.h - (240 if is_roomy else 190), gap)
        line, inside = inside.cut_bottom(40 if inside.h > 170 else 34, gap)
        name, inside = inside.cut_bottom(TOUCH, gap + 2)
        self.draw_picture(screen, picture)
        self.draw_words(screen, inside)
        self._draw_name(screen, name)
        text, is_wrong = self.shown_line()
        screen.text("line", line, Text(text, BODY, ALARM if is_wrong else INK, bold=True))
        widgets.foot(screen, row, self.buttons())
        screen.intro = f"{self.title()}. {self.news()}"

    def draw_cover(self, screen: Screen, box: Box, game: Game, size_key: str) -> None:
        choices = {**self.context.settings.choices, size_option(game): size_key}
        cover_of(game, choices)(screen, "cover", box.square(0.92))

    def leave(self) -> None:
        self.session.leave()
        self.context.home()
        self.session.connection.changed()

    def _draw_name(self, screen: Screen, box: Box) -> None:
        label = Text(tr("Your name"), BODY, bold=True, align=0)
        words, field = box.cut_left(min(label.width + 2, box.w * 0.4))
        screen.draw("name:label", words, label)
        screen.field("name", field, label.text, self.context.settings.name, self._rename, MOST_NAME_LETTERS)

    def _rename(self, name: str) -> None:
        rename(self.context, "name", name)
        self.session.introduce(self.context.settings)
