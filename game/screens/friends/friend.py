"""The ways to play a friend."""

from functools import partial

from game.core.game import FRIEND, Game, opponent_option
from game.core.text.translation import tr
from game.modes.match import from_settings
from game.screens.common import widgets
from game.screens.common.widgets import Button
from game.screens.menus.forms import CodeEntry
from game.screens.menus.game_cards import GameCards, game_button
from game.screens.services import Services
from game.screens.set_up import SetUp
from game.screens.settings.relays import relays_button
from game.ui.box import TOUCH
from game.ui.screen import Screen
from game.ui.text import SMALL, Text


class Friend(GameCards):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._entry = CodeEntry(services.open_code)

    def title(self) -> str:
        return tr("Play a friend")

    def offer(self, game: Game) -> tuple[str, list[Button]]:
        here = game_button(game, "here", tr("Play on this device"), partial(self._play_here, game))
        set_up = game_button(game, "set-up", tr("Names and rules"), partial(self._set_up, game))
        if not self.services.host.network:
            return tr("Two people on this device. You pass it only to hide."), [
                here._replace(style="primary"),
                set_up,
            ]
        text, invite = tr("Invite to {game}", game=game.title()), partial(self._invite, game)
        return tr("On two devices, or on this one."), [
            Button(f"invite-{game.name}", text, invite, "primary"),
            here,
            set_up,
        ]

    def build(self, screen: Screen) -> None:
        if not self.services.host.network:
            super().build(screen)
            return
        body = widgets.title_bar(screen, self, self.title(), tool=relays_button(self.services))
        row, cards = body.at_most(*((900, 416) if screen.wide else (440, 736))).cut_bottom(
            TOUCH, 12 if body.h > 300 else 4
        )
        self.draw_cards(screen, cards)
        words, entry = row.at_most(520, row.h).cut_left(min(row.w * 0.24, 130), 6)
        screen.text("invited", words, Text(tr("Got a code?"), SMALL + 1, screen.theme.text, bold=True))
        self._entry.draw(screen, entry, tr("Join"))

    def _invite(self, game: Game) -> None:
        self.services.invite(game, self.context.settings.with_a_friend())

    def _play_here(self, game: Game) -> None:
        settings = self.context.settings.with_a_friend().changed({opponent_option(game): FRIEND})
        self.services.start(from_settings(game, settings, self.services.host))

    def _set_up(self, game: Game) -> None:
        self.context.open(SetUp(self.services, game, FRIEND))
