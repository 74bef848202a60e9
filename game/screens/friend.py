"""The ways to play a friend."""

from functools import partial

from game.core.game import FRIEND, Game, opponent_option
from game.core.words import tr
from game.modes.match import from_settings
from game.screens.game_cards import GameCards, game_button
from game.screens.set_up import SetUp
from game.screens.widgets import Button


class Friend(GameCards):
    def title(self) -> str:
        return tr("Play a friend")

    def offer(self, game: Game) -> tuple[str, list[Button]]:
        return tr("Two people on this device. You pass it only to hide."), [
            game_button(game, "here", tr("Play on this device"), partial(self._play_here, game), "primary"),
            game_button(game, "set-up", tr("Names and rules"), partial(self._set_up, game)),
        ]

    def _play_here(self, game: Game) -> None:
        settings = self.context.settings.changed({opponent_option(game): FRIEND})
        self.services.start(from_settings(game, settings, self.services.host))

    def _set_up(self, game: Game) -> None:
        self.context.open(SetUp(self.services, game, FRIEND))
