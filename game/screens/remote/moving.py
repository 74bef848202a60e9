"""A seat on its way to another browser: the code that the old one shows, and the wait in the new one."""

from collections.abc import Callable

from game.core.text.phrases import Refusal
from game.core.text.translation import tr, translated
from game.modes.ending import Message
from game.remote.connection import Connection
from game.remote.moving import Arrival, seat_of
from game.remote.room_state import RoomState
from game.remote.session import RemoteSession
from game.screens.common.dialog import Dialog
from game.screens.common.widgets import Button
from game.screens.remote import status_line
from game.screens.services import Services
from game.sharing import codes, links
from game.sharing.codes import Invitation


def button(services: Services, session: RemoteSession) -> Button:
    def show_code() -> None:
        host = services.host
        assert host.network
        seat = seat_of(session.peer.room, host.network.relays)
        text = (
            links.write(host.share_url, seat)
            if host.share_url
            else "\n".join([codes.write(seat), *seat.relays])
        )
        advice = tr("Paste this under Friend in the other browser. Send it to nobody: it holds your secret.")
        services.share(Message(tr("Move my seat"), advice, text))

    return Button("move", tr("Move my seat"), show_code)


class Arriving(Dialog):
    def __init__(
        self, services: Services, invitation: Invitation, take: Callable[[RoomState], object]
    ) -> None:
        context, network = services.context, services.host.network
        assert network and invitation.seat
        cancel = Button("cancel", tr("Cancel"), self.back)
        super().__init__(context, tr("Move my seat"), tr("Looking for your table…"), [cancel])
        self._arrival, self._take = Arrival(invitation.code, invitation.seat), take
        self.connection = Connection(self._arrival, network, self._arrival, invitation.relays)
        self.connection.changed = self.follow

    def back(self) -> None:
        self.connection.close()
        super().back()

    def shown(self) -> None:
        self.follow()

    def follow(self) -> None:
        context, connection = self.context, self.connection
        if not context.holds(self):
            connection.close()
        if context.scene is not self or not connection.is_open:
            return
        try:
            room = self._arrival.found()
        except Refusal as reason:
            connection.close()
            self._say(translated(reason))
            return
        if room:
            connection.close()
            context.close()
            self._take(room)
        else:
            self._say(
                status_line.trouble(connection)
                if status_line.is_serious(connection)
                else tr("Looking for your table…")
            )

    def _say(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.context.say(text, shown=False)
