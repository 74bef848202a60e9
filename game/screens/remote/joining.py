"""An invitation as its guest sees it: who invites and to what, or why there is no seat."""

from collections.abc import Callable

from game.core.game import sized_title
from game.core.text.translation import tr
from game.play import names
from game.remote.session import RemoteSession
from game.screens.common.widgets import Button
from game.screens.remote import moving, status_line, strange_relays
from game.screens.remote.waiting_room import WaitingRoom
from game.screens.services import Services
from game.sharing import links
from game.sharing.codes import Invitation
from game.ui.box import Box
from game.ui.looks import Sprite
from game.ui.screen import Screen
from game.ui.text import BODY, HEADING, Text
from game.ui.theme import FADED_INK


class Joining(WaitingRoom):
    def __init__(self, services: Services, session: RemoteSession, join: Callable[[], object]) -> None:
        super().__init__(services, session)
        self._join = join
        self._is_eager = False  # Join was pressed before the table was found.

    @property
    def _inviter(self) -> str:
        theirs = self.session.peer.room.theirs
        return names.shortened(theirs.name) if theirs else ""

    @property
    def _has_asked(self) -> bool:
        return bool(self.session.peer.room.own.friend)

    @property
    def link(self) -> str:
        if self.session.is_stored:
            return ""
        return links.write("", Invitation(self.session.peer.room.code, self.session.connection.hints))

    def title(self) -> str:
        return tr("Invitation")

    def headline(self) -> str:
        if not (terms := self.session.peer.terms):
            return ""
        game = sized_title(terms.game, terms.game.traits(terms.rules).size_key)
        if self._inviter:
            return tr("{name} invites you to {game}.", name=self._inviter, game=game)
        return tr("A friend invites you to {game}.", game=game)

    def line(self) -> tuple[str, bool]:
        connection, room = self.session.connection, self.session.peer.room
        if obstacle := self._obstacle():
            return obstacle, True
        if status_line.is_serious(connection):
            return status_line.trouble(connection), True
        if self._has_asked:
            name = self._inviter or tr("Friend")
            return tr("Waiting for {name} to come back to the game.", name=name), False
        if room.theirs:
            return tr("Press Join to play."), False
        if connection.has_looked and connection.declined:
            return tr("The table is not on your relays. Still looking…"), False
        if connection.has_looked:
            return tr("No table has this code yet. Still looking…"), False
        return tr("Connecting…"), False

    def news(self) -> str:
        return f"{self.headline()} {super().news()}".strip()

    def follow(self) -> None:
        """Called when something has arrived."""
        peer = self.session.peer
        if peer.room.theirs and not peer.terms and not peer.room.own.outdated:
            self.session.ask_for_seat()  # This tells the inviter why nobody comes.
        elif self._is_eager and peer.terms and not self._obstacle():
            self._is_eager = False
            self._join()

    def key(self, key: str) -> bool:
        if used := key == "Enter" and self.context.controls.in_field and not self._obstacle():
            self._press_join()
        return used

    def back(self) -> None:
        if self._obstacle() or not self._has_asked:
            self.leave()
        else:
            self.context.home()

    def buttons(self) -> list[Button]:
        if self._obstacle():
            return [Button("done", tr("Done"), self.back, "primary")]
        if self._has_asked:
            return [
                Button("withdraw", tr("Leave the table"), self.leave),
                moving.button(self.services, self.session),
            ]
        join = Button("join", tr("Join"), self._press_join, "primary")
        if self.session.connection.declined and not self.session.peer.room.theirs:
            return [Button("their-relays", tr("Their relays"), self._ask_about_relays), join]
        return [join]

    def draw_picture(self, screen: Screen, box: Box) -> None:
        if terms := self.session.peer.terms:
            self.draw_cover(screen, box, terms.game, terms.game.traits(terms.rules).size_key)
        else:
            screen.draw("unknown", box.square(0.5), Sprite("icon-friend", FADED_INK))

    def draw_words(self, screen: Screen, box: Box) -> None:
        if terms := self.session.peer.terms:
            first, second = box.at_most(box.w, 90).cut_top(min(box.h, 90) * 0.6, 0)
            screen.text("who", first, Text(self.headline(), HEADING + 2, bold=True), "subheading")
            rules = self.services.screens_of(terms.game).rules_in_words(terms.rules)
            screen.text("terms", second, Text(rules, BODY, rise=0))

    def _obstacle(self) -> str:
        peer = self.session.peer
        if self.session.connection.is_over:
            return tr("The match at this table is over. Ask for a new invitation.")
        if peer.room.is_full:
            return tr(
                "The table is full. If the seat is yours, press “Move my seat” in the browser that has it."
            )
        if peer.friend_has_left:
            return tr("This invitation was withdrawn.")
        is_unreadable = peer.room.theirs and not peer.terms
        return status_line.must_update() if self.session.connection.is_outdated or is_unreadable else ""

    def _ask_about_relays(self) -> None:
        self.session.connection.declined.clear()
        strange_relays.ask(self.context, self.session.connection)

    def _press_join(self) -> None:
        self._is_eager = not self._has_asked
        self.follow()
