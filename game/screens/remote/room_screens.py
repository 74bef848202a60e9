"""A room on the screen: the wait for a friend, then each match and its result, with reactions throughout."""

from collections.abc import Callable

from game.core.text.translation import tr
from game.modes.remote import proof_in_words
from game.play import names
from game.play.table import Table
from game.play.view import View
from game.remote.session import RemoteSession
from game.screens.backup import storage_warnings
from game.screens.board import speech
from game.screens.common.dialog import Dialog
from game.screens.common.widgets import Button
from game.screens.match.driver import MatchDriver
from game.screens.remote import status_line
from game.screens.remote.inviting import Inviting
from game.screens.remote.joining import Joining
from game.screens.remote.result import TableResult
from game.screens.remote.table_menu import TableMenu
from game.screens.remote.waiting_room import WaitingRoom
from game.screens.services import Services
from game.sharing.codes import Invitation
from game.storage.collections.matches import Turn
from game.ui.screen import Scene

_SLOW_FROM = 2  # So many overdue replies, and a screen reader is told what is being waited for.


class RoomScreens:
    """Boards are handed it as their RemoteOpponent, so all that leads to a secret is private."""

    def __init__(self, services: Services, session: RemoteSession, join: Callable[[], object]) -> None:
        self._services, self._context, self._session, self._join = services, services.context, session, join
        self._scene: Scene | None = None
        self._playing: tuple[Table, MatchDriver] | None = None
        self._finished: Table | None = None  # The player has gone on to its result.
        self._result_shown: object = None
        self._line = ""  # The latest that was said.
        self._reactions = self._their_reactions()[0]

    @property
    def awaited(self) -> str:
        name = names.friend(self._view)
        if self._session.may_call_off:
            return tr("{name} has long been silent. To call off, press the speech bubble.", name=name)
        return status_line.in_play(self._session.connection, name)

    @property
    def trouble(self) -> str:
        connection = self._session.connection
        matters = status_line.is_serious(connection) or not connection.outbox.is_delivered
        return status_line.trouble(connection) if matters else ""

    @property
    def proof(self) -> str:
        peer = self._session.peer
        return proof_in_words(peer.remote_outcome, self._view) if peer.match.over and peer.is_settled else ""

    @property
    def is_on_screen(self) -> bool:
        return self._context.holds(self._scene)

    @property
    def is_in_front(self) -> bool:
        return self._context.scene is self._scene

    @property
    def has_closed(self) -> bool:
        return not self._session.is_stored or not self._session.connection.is_open

    def open_reactions(self) -> None:
        self._context.open(TableMenu(self._services, self._session))

    def enter(self) -> None:
        self._scene = self._playing = self._result_shown = None
        if self._session.peer.terms and self._session.match.over:
            self._finished = self._session.table
        self._update()

    def follow(self) -> None:
        """Called after every event on the connection."""
        if not self.is_on_screen:
            return
        self._update()
        if isinstance(self._scene, Joining):
            self._scene.follow()
        self._tell_reaction()
        self._tell_line()

    @property
    def _view(self) -> View:
        return self._session.table.view

    def _update(self) -> None:
        services, session, room = self._services, self._session, self._session.peer.room
        if room.has_moved:
            self._show_closing(tr("Your seat has moved to the other browser. The match goes on there."))
        elif session.turn is Turn.CALLED_OFF:
            self._show_closing(
                tr("{name} has called the match off. It has no result.", name=names.friend(self._view))
            )
        elif not room.is_seated or not session.peer.terms:
            if not self._scene:
                self._show(
                    Inviting(services, session) if room.is_inviter else Joining(services, session, self._join)
                )
        elif self._finished is session.table or session.match.gave_up:
            self._show_result()
        elif self._playing and self._playing[0] is session.table:
            self._playing[1].follow()
        else:
            self._begin_match(session.table)

    def _show_closing(self, text: str) -> None:
        def leave() -> None:
            self._context.home()
            if self._session.is_stored:
                self._session.leave()
            self._session.connection.changed()

        if not isinstance(self._scene, Dialog):
            self._playing = self._result_shown = None
            self._show(
                Dialog(
                    self._context,
                    tr("Two devices"),
                    text,
                    [Button("done", tr("Done"), leave, "primary")],
                    leave,
                )
            )

    def _begin_match(self, table: Table) -> None:
        was_waiting = isinstance(self._scene, WaitingRoom | TableResult)
        self._playing = table, MatchDriver(self._services, table, self._show, self._show_result, self)
        self._playing[1].seat_players()
        if was_waiting:
            storage_warnings.ask_to_persist(self._services)
            self._context.say(tr("{name} is at the table.", name=names.friend(table.view)))
            self._context.sound("hit")

    def _show_result(self) -> None:
        """It is made anew whenever a revealed secret or a foul changes it."""
        self._finished, saved = self._session.table, self._session.table.saved
        if (result := (saved.id, saved.remote_outcome, saved.record)) != self._result_shown:
            self._result_shown, is_update = result, isinstance(self._scene, TableResult)
            self._show(TableResult(self._services, self._session, is_update), in_place=is_update)

    def _show(self, scene: Scene, in_place: bool = False) -> None:
        old, self._scene = self._scene, scene
        self._line = self._current_line()  # The scene says it when it opens.
        if old and in_place:
            scene.outdated()
            self._context.replace(old, scene)
        else:
            self._context.home(scene)
        self._context.bookmark(scene, self._reopen)

    def _reopen(self) -> None:
        """An invitation may have been taken up in another tab meanwhile."""
        session = self._session
        if session.is_stored:
            self._services.resume_remote(session.match.game)
        elif isinstance(self._scene, Joining):
            self._services.join(Invitation(session.peer.room.code, session.connection.hints))

    def _their_reactions(self) -> tuple[int, int]:
        theirs = self._session.peer.room.theirs
        return (theirs.reactions, theirs.reaction) if theirs else (0, 0)

    def _tell_reaction(self) -> None:
        count, index = self._their_reactions()
        is_new, self._reactions = count > self._reactions, max(count, self._reactions)
        if is_new and index < len(status_line.reactions()) and not isinstance(self._scene, WaitingRoom):
            words = speech.attributed(self._view, status_line.reactions()[index])
            self._context.show("")
            self._context.say(words)
            self._context.sound("dot")
            if isinstance(self._scene, TableResult):
                self._scene.reaction = words
                self._scene.outdated()

    def _current_line(self) -> str:
        scene, connection = self._scene, self._session.connection
        if isinstance(scene, WaitingRoom):
            return scene.news()
        if isinstance(scene, TableResult):
            return status_line.after_play(connection, names.friend(self._view))
        if isinstance(scene, Dialog):
            return ""
        is_slow = connection.outbox.tries >= _SLOW_FROM or self._session.may_call_off
        return self.trouble or (self.awaited if is_slow and self._view.waiting else "")

    def _tell_line(self) -> None:
        scene, line = self._scene, self._current_line()
        if line == self._line:
            return
        self._line, self._context.changed = line, True
        if isinstance(scene, TableResult):
            scene.reaction = ""
            scene.outdated()
        if line and self._context.scene is scene:
            self._context.say(line, shown=False)
