"""Making a challenge for a friend, and entering one."""

from functools import partial

from game.core.game import Choices, Game, Solo
from game.core.text.translation import tr
from game.modes import challenge, challenge_history
from game.play.saved import SavedMatch
from game.screens.common.widgets import Button
from game.screens.friends.scores import FriendScores
from game.screens.menus import size_chooser
from game.screens.menus.forms import CodeEntry, FormScene
from game.screens.services import Services
from game.screens.settings.settings import rename
from game.sharing import signatures
from game.storage.record_format import MOST_NAME_LETTERS
from game.ui import form
from game.ui.box import Box
from game.ui.screen import Screen


def challenge_back(services: Services, saved: SavedMatch, friend: str) -> None:
    """By the same rules, so that the two tries can be compared."""
    match, context, host = saved.record.match, services.context, services.host

    def send(solo: Solo) -> None:
        context.close()
        challenge_history.note(
            services.profile.store, challenge.entry_for(match.game, solo, True, friend, host.today())
        )
        services.share(challenge.reply(saved, host, solo))

    context.open(services.screens_of(match.game).hiding(match.rules, send))


class Challenges(FormScene):
    def __init__(self, services: Services, friend: str = "", choices: Choices | None = None) -> None:
        super().__init__(services)
        self.friend, self.choices = friend, {**self.context.settings.choices, **(choices or {})}
        self._entry = CodeEntry(services.open_code)
        self._sizes = [
            size_chooser.chooser_for(services, game, self.choices) for game in services.profile.games
        ]

    def title(self) -> str:
        return tr("Challenge a friend")

    def buttons(self) -> list[Button]:
        return [
            Button("rivals", tr("Friends and scores"), lambda: self.context.open(FriendScores(self.services)))
        ]

    def rows(self) -> list[form.Row]:
        rows = [form.Row("names", tr("Your name, and your friend's"), self._draw_names)]
        for game, size in zip(self.services.profile.games, self._sizes, strict=True):
            own = self.services.screens_of(game).challenge_rows(self.choices, partial(self._send, game))
            rows += map(size.beside, own) if size else own
        return [*rows, self._entry.row()]

    def _draw_names(self, screen: Screen, box: Box) -> None:
        own, other = box.columns(2)
        name, edit = self.context.settings.name, partial(rename, self.context, "name")
        screen.field("name", own, tr("Your name"), name, edit, MOST_NAME_LETTERS)
        screen.field(
            "friend", other, tr("Your friend's name"), self.friend, self._name_friend, MOST_NAME_LETTERS
        )

    def _name_friend(self, name: str) -> None:
        self.friend = name

    def _send(self, game: Game, solo: Solo) -> None:
        services, friend = self.services, signatures.tidied(self.friend)
        self.context.close()
        challenge_history.note(
            services.profile.store, challenge.entry_for(game, solo, True, friend, services.host.today())
        )
        services.share(challenge.message(game, solo, self.context.settings.name, services.host))
