"""An open invitation: its QR code, its text, and the wait for the friend."""

from typing import NamedTuple

from pygame import Surface

from game.core.game import sized_title
from game.core.text.translation import tr
from game.remote.session import RemoteSession
from game.screens.common.widgets import Button
from game.screens.remote import status_line
from game.screens.remote.waiting_room import WaitingRoom
from game.screens.result import share
from game.screens.services import Services
from game.sharing import links
from game.sharing.codes import Invitation
from game.ui.box import Box
from game.ui.pictures import Picture, picture
from game.ui.screen import Screen
from game.ui.text import BODY, TITLE, Text

_MARGINS = 6  # In squares, both together.


class QrCode(NamedTuple):
    rows: tuple[str, ...]

    def render(self, width: int, height: int, scale: float) -> Picture:
        count = len(self.rows)
        # Whole pixels keep the edges sharp.
        step = max(min(width, height) // (count + _MARGINS), 1)
        left, top = (width - count * step) // 2, (height - count * step) // 2
        surface = Surface((width, height)).convert()
        surface.fill((255, 255, 255))
        for y, row in enumerate(self.rows):
            for x in (x for x, square in enumerate(row) if square == "1"):
                surface.fill((0, 0, 0), (left + x * step, top + y * step, step, step))
        return picture((surface, 0, 0))


class Inviting(WaitingRoom):
    def __init__(self, services: Services, session: RemoteSession) -> None:
        super().__init__(services, session)
        assert services.host.network
        self._network = services.host.network
        self._qr_code = "", QrCode(())  # With the link that it is for.

    @property
    def _invitation(self) -> Invitation:
        room = self.session.peer.room
        return Invitation(room.code, () if room.own.relays == self._network.relays else room.own.relays)

    @property
    def _text(self) -> str:
        match = self.session.match
        game = sized_title(match.game, match.traits.size_key)
        return links.invitation_message(
            self._invitation, self.context.settings.name, game, self.services.host.share_url
        )

    def title(self) -> str:
        return tr("Invite to {game}", game=self.session.match.game.title())

    def line(self) -> tuple[str, bool]:
        connection = self.session.connection
        if connection.friend_is_outdated:
            return tr("Your friend must update the game to play this."), True
        if trouble := status_line.trouble(connection):
            return trouble, status_line.is_serious(connection)
        return tr("Waiting for your friend to join."), False

    def shown_line(self) -> tuple[str, bool]:
        """The news of a copy stands beside the wait, and gives way to any trouble."""
        (text, is_wrong), context = self.line(), self.context
        if is_wrong or not context.news:
            return text, is_wrong
        return (context.news, True) if context.refused else (f"{context.news} {text}", False)

    def copied(self, done: bool) -> None:
        share.report_copy(self.context, done, "invitation")

    def buttons(self) -> list[Button]:
        cancel = Button("withdraw", tr("Withdraw"), self.leave)
        return [*share.buttons(self.services.host, self._text), cancel]

    def draw_picture(self, screen: Screen, box: Box) -> None:
        invitation, share_url = self._invitation, self.services.host.share_url
        if share_url:
            if (link := links.write(share_url, invitation)) != self._qr_code[0]:
                self._qr_code = link, QrCode(self._network.qr_code(link))
            code, square = box.cut_bottom(min(box.h * 0.16, 30), 2)
            screen.element("qr", square.square(), "img", tr("A QR code of the link, for a friend beside you"))
            screen.draw("qr:squares", square.square(), self._qr_code[1])
        else:
            below, board = box.cut_bottom(min(box.h * 0.6, 100), 4)
            code, words = below.cut_top(30, 2)
            self.draw_cover(screen, board, self.session.match.game, self.session.match.traits.size_key)
            how = tr("Your friend opens the game, presses Friend, and enters this code.")
            screen.text("how", words, Text(how, BODY, rise=0))
        screen.text("letters", code, Text(invitation.code, min(code.w / 12, TITLE + 2), bold=True))

    def draw_words(self, screen: Screen, box: Box) -> None:
        screen.field("invitation", box, tr("Invitation"), self._text, None)
