"""The result at a table that is still open: it follows the check, and offers the rematch."""

from game.core.text.translation import tr
from game.modes.ending import Offer
from game.play import names
from game.remote.session import RemoteSession
from game.screens.remote import status_line
from game.screens.remote.table_menu import TableMenu
from game.screens.result.result import Result
from game.screens.services import Services


class TableResult(Result):
    def __init__(self, services: Services, session: RemoteSession, is_update: bool) -> None:
        super().__init__(services, services.profile.past_by_id(session.table.saved.id) or session.table.saved)
        self._session, self._times_shown = session, int(is_update)
        self.reaction = ""

    def outdated(self) -> None:
        super().outdated()
        peer, offers = self._session.peer, []
        if peer.may_play_again:
            offers.append(
                Offer(
                    "talk",
                    tr("React"),
                    lambda _: self.context.open(TableMenu(self.services, self._session)),
                )
            )
            again = tr("Rematch asked") if peer.room.wants_again else tr("Rematch")
            offers.append(Offer("rematch", again, lambda _: self._ask_again(), "turn"))
        elif not peer.is_settled:
            offers.append(Offer("leave", tr("Leave the table"), lambda _: self._leave()))
            offers.append(Offer("done", tr("Come back later"), lambda _: self.back()))
        line = status_line.after_play(self._session.connection, names.friend(self.view))
        note = " ".join(filter(None, (self.ending.note, self.reaction or line)))
        self.ending = self.ending._replace(offers=offers, note=note)

    def back(self) -> None:
        """The table stays while either player may still owe the other a secret."""
        if self._session.peer.is_settled and self._session.connection.has_delivered_secrets:
            self._session.leave()
        self.context.home()

    def _ask_again(self) -> None:
        with self._session.connection.acting() as peer:
            peer.note(wants_again=True)
        self._session.connection.changed()

    def _leave(self) -> None:
        self._session.leave()
        self.context.home()
