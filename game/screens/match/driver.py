"""Stands between the table and the screens: passes events on, says what came of them, and picks scenes."""

from functools import partial

from game.core.moves import Guess, Hide
from game.core.text.phrases import Refusal
from game.modes import stakes
from game.modes.registry import mode_of
from game.play.events import Answers, Correct, Event, NextStage
from game.play.saved import SavedMatch
from game.play.table import Table
from game.play.view import View
from game.screens.backup import exporting, storage_warnings
from game.screens.board.board import BoardScene
from game.screens.match import answers, commentary
from game.screens.match.hand_over import HandOver
from game.screens.match.pacing import PacedGuess
from game.screens.services import Services
from game.storage.collections.matches import PAST
from game.ui.screen import Scene


class MatchDriver:
    """Boards are handed it as a MatchController, so all that leads to a secret is private."""

    remote_opponent = None
    _board: BoardScene

    def __init__(self, services: Services, saved: SavedMatch) -> None:
        self.context, self.mode = services.context, mode_of(saved.kind)
        self.caption, self.stakes = self.mode.caption(saved), stakes.of_match(saved)
        self._services, self._profile = services, services.profile
        self._screens = services.screens_of(saved.record.match.game)
        self._table = Table(saved, self.mode.occupants(saved), self._profile.keep, services.host.now)
        self._next_guess: PacedGuess | None = None
        self._hurried = False
        self._is_first = self.mode.ordinary and self._profile.store.is_empty(PAST)

    @property
    def view(self) -> View:
        return self._table.view

    @property
    def first_match(self) -> bool:
        return self._is_first and not self.view.match.over

    def begin(self) -> None:
        self._profile.forget_unseen_result()
        self._seat_players()
        self._table.save()

    def send(self, event: Event) -> bool:
        before = self.view
        try:
            steps = self._table.apply(event)
        except Refusal as reason:
            self.context.refuse(reason)
            return False
        if isinstance(event, Guess | Answers | Correct):
            self._next_guess = None
        if isinstance(event, Answers) and (indexes := answers.changed(before, event.turns)):
            commentary.report_correction(self._screens, self.mode, before, self.view, indexes)
        elif isinstance(event, Guess | Answers):
            commentary.report(self._screens, self.mode, self.view, steps)
            storage_warnings.ask_to_persist(self._services)
        if isinstance(event, Hide):
            self.context.sound("place")
        if isinstance(event, Hide) or before.progress.stage != self.view.progress.stage:
            self._seat_players()
        if isinstance(event, Answers):
            self.skip_pause()  # The person who answers sets the pace.
            self.tick(0)
        return True

    def tick(self, elapsed: float) -> bool:
        paced = self._paced_guess()
        if paced and (guess := paced.tick(elapsed, self._hurried)):
            self.send(guess)
        return paced is not None

    def skip_pause(self) -> None:
        if paced := self._paced_guess():
            paced.skip_pause()

    def hurry(self, on: bool = True) -> None:
        self._hurried = on

    def go_on(self) -> None:
        if self.view.match.over:
            self._services.show_result(self._table.saved)
        else:
            self._hurried = False
            self.send(NextStage())

    def open_help(self) -> None:
        from game.screens.match.help import Help

        services = self._services
        self.context.open(
            Help(services, self._board, lambda: exporting.export_match(services, self._table.saved))
        )

    def _paced_guess(self) -> PacedGuess | None:
        if not self._next_guess and (thinking := self._table.thinking()):
            self._next_guess = PacedGuess(self.context, thinking)
        return self._next_guess

    def _seat_players(self) -> None:
        """Two people get to the board through the hand-over."""
        if len(self.view.people) == 2:
            self._show(HandOver(self.context, self.view, self._show_board))
        else:
            self._show_board()

    def _show_board(self) -> None:
        self._board = self._screens.board(self)
        self._show(self._board)

    def _show(self, scene: Scene) -> None:
        self.context.home(scene)
        self.context.bookmark(scene, partial(self._services.resume, self._table.saved.id))
