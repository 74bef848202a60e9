"""Making a challenge for a friend, or one back."""

from functools import partial

from game.core.game import Choices, Game, Solo
from game.core.text.translation import tr
from game.modes import duels
from game.modes.friends import Friend
from game.play.saved import SavedMatch
from game.screens.menus import size_chooser
from game.screens.menus.forms import FormScene
from game.screens.services import Services
from game.screens.settings.settings import rename
from game.sharing import signatures
from game.storage.collections.challenges import ChallengeEntry
from game.storage.record_format import MOST_NAME_LETTERS
from game.ui import form
from game.ui.box import Box
from game.ui.screen import Screen


def challenge_back(services: Services, saved: SavedMatch, received: ChallengeEntry) -> None:
    """By the same rules, so that the two tries can be compared."""
    match, context = saved.record.match, services.context

    def send(solo: Solo) -> None:
        context.close()
        services.send(duels.challenge_back(received, match.game, solo, services.profile, services.host))

    context.open(services.screens_of(match.game).hiding(match.rules, send))


class Challenges(FormScene):
    def __init__(self, services: Services, friend: Friend | None, choices: Choices | None) -> None:
        super().__init__(services)
        self._friend, self._name = friend, friend.name if friend else ""
        self.choices = {**self.context.settings.choices, **(choices or {})}
        self._sizes = [
            size_chooser.chooser_for(services, game, self.choices) for game in services.profile.games
        ]

    def title(self) -> str:
        return tr("Challenge a friend")

    def rows(self) -> list[form.Row]:
        rows = [form.Row("names", tr("Your name, and your friend's"), self._draw_names)]
        for game, size in zip(self.services.profile.games, self._sizes, strict=True):
            own = self.services.screens_of(game).challenge_rows(self.choices, partial(self._send, game))
            rows += map(size.beside, own) if size else own
        return rows

    def _draw_names(self, screen: Screen, box: Box) -> None:
        own, other = box.columns(2)
        name, edit = self.context.settings.name, partial(rename, self.context, "name")
        screen.field("name", own, tr("Your name"), name, edit, MOST_NAME_LETTERS)
        screen.field(
            "friend", other, tr("Your friend's name"), self._name, self._name_friend, MOST_NAME_LETTERS
        )

    def _name_friend(self, name: str) -> None:
        self._name = name

    def _send(self, game: Game, solo: Solo) -> None:
        services, friend, name = self.services, self._friend, signatures.tidied(self._name)
        friend_id = friend.id if friend and friend.name in (name, "") else ""
        self.context.close()
        self.context.close()
        services.send(duels.challenge(game, solo, name, friend_id, services.profile, services.host))
