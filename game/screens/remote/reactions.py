"""All that a player can say to a friend on another device: a fixed reaction, or that they resign."""

from functools import partial

from game.core.text.translation import tr
from game.modes.remote import running_score
from game.remote.session import RemoteSession
from game.screens.common.dialog import Dialog
from game.screens.common.widgets import Button
from game.screens.menus.forms import FormScene
from game.screens.remote import status_line
from game.screens.services import Services
from game.screens.settings.relays import relays_button
from game.ui import form
from game.ui.box import TOUCH, Box
from game.ui.screen import Screen


class ReactionMenu(FormScene):
    def __init__(self, services: Services, session: RemoteSession) -> None:
        super().__init__(services)
        self._session = session

    def title(self) -> str:
        return running_score(self._session.peer.remote_outcome, self._session.table.view)

    def rows(self) -> list[form.Row]:
        return [
            form.Row("reactions", tr("Send a reaction"), self._draw_reactions, control_height=3 * TOUCH + 12)
        ]

    def buttons(self) -> list[Button]:
        resign = [] if self._session.match.over else [Button("resign", tr("Resign"), self._ask_to_resign)]
        relays = relays_button(self.services)
        return [
            *resign,
            relays._replace(text=relays.label, style="wood", icon=""),
            Button("done", tr("Done"), self.back, "primary"),
        ]

    def _draw_reactions(self, screen: Screen, box: Box) -> None:
        places = (place for row in box.rows(3, 6) for place in row.columns(2, 6))
        for index, (words, place) in enumerate(zip(status_line.reactions(), places, strict=True)):
            screen.button(f"reaction-{index}", place, words, partial(self._react, index), "dark")

    def _react(self, index: int) -> None:
        with self._session.connection.acting() as peer:
            peer.say(reactions=peer.room.own.reactions + 1, reaction=index)
        self.context.close()
        self.context.say(tr("{name}: “{words}”", name=tr("You"), words=status_line.reactions()[index]))

    def _ask_to_resign(self) -> None:
        buttons = [
            Button("play-on", tr("Play on"), self.context.close, "primary"),
            Button("resign", tr("Resign"), self._resign),
        ]
        text = tr("Your friend wins this match, and both secrets are shown.")
        self.context.open(Dialog(self.context, tr("Resign?"), text, buttons))

    def _resign(self) -> None:
        self.context.close()
        self.context.close()
        with self._session.connection.acting() as peer:
            peer.resign()
        self._session.connection.changed()
