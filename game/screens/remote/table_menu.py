"""What a player can do at a table besides moving: react, move their seat, resign or call the match off."""

from functools import partial

from game.core.text.translation import tr
from game.modes.remote import running_score
from game.remote.session import LONG_SILENCE, RemoteSession
from game.screens.common.dialog import Dialog
from game.screens.common.widgets import Button
from game.screens.menus.forms import FormScene
from game.screens.remote import moving, status_line
from game.screens.services import Services
from game.screens.settings import notifications
from game.screens.settings.relays import relays_button
from game.storage.collections.matches import Turn
from game.ui import form
from game.ui.box import TOUCH, Box
from game.ui.screen import Screen


class TableMenu(FormScene):
    def __init__(self, services: Services, session: RemoteSession) -> None:
        super().__init__(services)
        self._session = session
        self._title = running_score(session.table.saved, session.table.view, services.profile)

    def title(self) -> str:
        return self._title

    def rows(self) -> list[form.Row]:
        services, session = self.services, self._session
        relays = relays_button(services)
        move = [] if session.match.over else [moving.button(services, session)]
        tools = {each.name: (each.label or each.text, each.press) for each in (*move, relays)}
        return [
            form.Row("reactions", tr("Send a reaction"), self._draw_reactions, control_height=3 * TOUCH + 12),
            *notifications.rows(services),
            form.buttons("tools", tr("This browser"), tools),
        ]

    def buttons(self) -> list[Button]:
        done = Button("done", tr("Done"), self.back, "primary")
        if self._session.match.over:
            return [done]
        if self._session.may_call_off:
            return [Button("call-off", tr("Call off"), self._ask_to_call_off), done]
        return [Button("resign", tr("Resign"), self._ask_to_resign), done]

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
        if self._session.turn is Turn.THEIRS:
            text += " " + tr(
                "If they stay silent for {minutes} minutes, you can call it off instead.",
                minutes=LONG_SILENCE,
            )
        self.context.open(Dialog(self.context, tr("Resign?"), text, buttons))

    def _ask_to_call_off(self) -> None:
        buttons = [
            Button("play-on", tr("Keep waiting"), self.context.close, "primary"),
            Button("call-off", tr("Call off"), self._call_off),
        ]
        text = tr("The match ends with no result. Nobody wins, and nobody loses.")
        self.context.open(Dialog(self.context, tr("Call off"), text, buttons))

    def _call_off(self) -> None:
        if self._session.may_call_off:
            self.context.home()
            self._session.leave()
            self._session.connection.changed()
        else:  # The friend has come back while the question stood.
            self.context.close()
            self.context.close()

    def _resign(self) -> None:
        self.context.close()
        self.context.close()
        with self._session.connection.acting() as peer:
            peer.resign()
        self._session.connection.changed()
