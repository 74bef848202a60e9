"""Stands between a table on two devices and its screens: picks the scene, and says what has arrived."""

from collections.abc import Callable

from game.core.moves import Guess, Hide
from game.core.text.phrases import Refusal
from game.core.text.translation import tr
from game.modes import stakes
from game.modes.registry import mode_of
from game.modes.remote import friend_name, proof_in_words
from game.play.events import Event, NextStage
from game.play.saved import Kind, SavedMatch
from game.play.table import Table
from game.play.view import View
from game.remote.session import RemoteSession
from game.screens.backup import exporting, storage_warnings
from game.screens.board import speech
from game.screens.board.board import BoardScene
from game.screens.board.controller import RemoteOpponent
from game.screens.match import commentary
from game.screens.match.help import Help
from game.screens.remote import status_line
from game.screens.remote.inviting import Inviting
from game.screens.remote.joining import Joining
from game.screens.remote.reactions import ReactionMenu
from game.screens.remote.result import TableResult
from game.screens.remote.waiting_room import WaitingRoom
from game.screens.services import Services
from game.ui.screen import Scene

_SLOW_FROM = 2  # So many overdue replies, and a screen reader is told what is being waited for.


class RemoteDirector:
    """Boards are handed it as a MatchController, so all that leads to a secret is private."""

    first_match = False
    _table: Table

    def __init__(self, services: Services, session: RemoteSession, join: Callable[[], object]) -> None:
        self.context, self.mode = services.context, mode_of(Kind.REMOTE)
        self.caption = self.mode.title()
        self._services, self._session, self._join = services, session, join
        self._scene: Scene | None = None
        self._on_table: SavedMatch | None = None
        self._showing: object = None  # What that scene was made for.
        self._result_of = ""  # The id of the match whose result the player has gone on to.
        self._line = ""  # The latest that was said.
        self._reactions = self._their_reactions()[0]

    @property
    def view(self) -> View:
        return self._table.view

    @property
    def stakes(self) -> stakes.Stakes:
        return stakes.of_match(self._table.saved)

    @property
    def remote_opponent(self) -> RemoteOpponent:
        return self

    @property
    def awaited(self) -> str:
        return status_line.in_play(self._session.connection, friend_name(self.view))

    @property
    def trouble(self) -> str:
        connection = self._session.connection
        return (
            status_line.trouble(connection)
            if status_line.is_serious(connection) or not connection.outbox.is_delivered
            else ""
        )

    @property
    def is_on_screen(self) -> bool:
        return self.context.holds(self._scene)

    def begin(self) -> None:
        self._scene = self._showing = None
        if self._session.peer.terms and self._session.match.over:
            self._result_of = self._session.saved.id
        self._show()

    def follow(self) -> None:
        """Called after every event on the wire."""
        if not self.is_on_screen:
            return
        before, showing = self.view if isinstance(self._scene, BoardScene) else None, self._showing
        self._show()
        if before and showing == self._showing and before != self.view:
            self._report(before)
        if isinstance(self._scene, Joining):
            self._scene.follow()
        self._tell_reaction()
        self._tell_line()

    def send(self, event: Event) -> bool:
        try:
            with self._session.connection.acting() as peer:
                self._table.apply(event)
                if isinstance(event, Hide):
                    peer.hide(event.secret)
                elif isinstance(event, Guess):
                    peer.guess(event.guess)
                elif self.view.progress.helped:
                    peer.say(log=peer.room.own.log._replace(helped=True))
        except Refusal as reason:
            self._show()
            self.context.refuse(reason)
            return False
        if isinstance(event, Hide | Guess):
            self.context.clear_status()
            self.context.sound("place")
        self._show()
        return True

    def tick(self, elapsed: float) -> bool:
        return False

    def skip_pause(self) -> None:
        """A friend takes their own time."""

    def hurry(self, on: bool = True) -> None:
        """A friend takes their own time."""

    def go_on(self) -> None:
        if self.view.match.over:
            self._result_of = self._session.saved.id
            self._show()
        else:
            self.send(NextStage())

    def open_help(self) -> None:
        assert isinstance(self._scene, BoardScene)
        services = self._services
        self.context.open(
            Help(services, self._scene, lambda: exporting.export_match(services, self._session.saved))
        )

    def open_reactions(self) -> None:
        self.context.open(ReactionMenu(self._services, self._session))

    def _show(self) -> None:
        """Brings the scene up to date, and changes it if the match has moved on."""
        session, room = self._session, self._session.peer.room
        if not room.is_seated or not session.peer.terms:
            if not self._scene:
                waiting_room = Inviting(self._services, session) if room.is_inviter else None
                self._put(waiting_room or Joining(self._services, session, self._join), "door")
            return
        saved = session.saved
        if saved is not self._on_table:
            self._on_table, self._table = (
                saved,
                Table(saved, self.mode.occupants(saved), session.take_progress),
            )
        if self._result_of == saved.id or saved.record.match.gave_up:
            is_update, self._result_of = isinstance(self._scene, TableResult), saved.id
            if (showing := (saved.id, saved.remote_outcome, saved.record)) != self._showing:
                self._put(TableResult(self._services, session, is_update), showing, is_update)
        elif (place := (saved.id, saved.progress.stage, self.view.hiding)) != self._showing:
            was_waiting, self._showing = isinstance(self._scene, WaitingRoom | TableResult), place
            self._put(self._services.screens_of(saved.record.match.game).board(self), place)
            if was_waiting:
                storage_warnings.ask_to_persist(self._services)
                self.context.say(tr("{name} is at the table.", name=friend_name(self.view)))
                self.context.sound("hit")

    def _put(self, scene: Scene, showing: object, in_place: bool = False) -> None:
        old, self._scene, self._showing = self._scene, scene, showing
        self._line = self._current_line()  # The scene says it when it opens.
        if old and in_place:
            scene.outdated()
            self.context.replace(old, scene)
        else:
            self.context.home(scene)
        self.context.bookmark(scene, self._reopen)

    def _reopen(self) -> None:
        if self._session.is_stored:
            self._services.resume_remote(self._session.match.game)

    def _report(self, before: View) -> None:
        view, remote_outcome = self.view, self._session.peer.remote_outcome
        self.context.changed = True
        if steps := view.stage.steps[len(before.stage.steps) :]:
            commentary.report(self._services.screens_of(view.match.game), self.mode, view, steps)
        elif before.waiting and before.match.hiding and not view.match.hiding:
            self.context.say(tr("{name} has hidden.", name=friend_name(view)))
            self.context.say(self.awaited or tr("Your turn."), shown=False)
            self.context.sound("place")
        if view.match.over and self._session.peer.is_settled and (steps or before.secrets != view.secrets):
            self.context.say(proof_in_words(remote_outcome, view), shown=False)

    def _their_reactions(self) -> tuple[int, int]:
        theirs = self._session.peer.room.theirs
        return (theirs.reactions, theirs.reaction) if theirs else (0, 0)

    def _tell_reaction(self) -> None:
        count, index = self._their_reactions()
        is_new, self._reactions = count > self._reactions, max(count, self._reactions)
        if is_new and index < len(status_line.reactions()) and not isinstance(self._scene, WaitingRoom):
            words = speech.attributed(self.view, status_line.reactions()[index])
            self.context.show("")
            self.context.say(words)
            self.context.sound("dot")
            if isinstance(self._scene, TableResult):
                self._scene.reaction = words
                self._scene.outdated()

    def _current_line(self) -> str:
        scene, connection = self._scene, self._session.connection
        if isinstance(scene, WaitingRoom):
            return scene.news()
        if isinstance(scene, TableResult):
            return status_line.after_play(connection, friend_name(self.view))
        return self.trouble or (
            self.awaited if connection.outbox.tries >= _SLOW_FROM and self.view.waiting else ""
        )

    def _tell_line(self) -> None:
        scene, line = self._scene, self._current_line()
        if line == self._line:
            return
        self._line, self.context.changed = line, True
        if isinstance(scene, TableResult):
            scene.reaction = ""
            scene.outdated()
        if line and self.context.scene is scene:
            self.context.say(line, shown=False)
