"""Drives the board of any match: passes events to the table, says what came of them, and picks scenes."""

from collections.abc import Callable
from functools import partial

from game.core.jobs import Job
from game.core.moves import Guess, GuessValue, Hide
from game.core.text.phrases import Refusal
from game.modes import stakes
from game.modes.registry import mode_of
from game.play.events import Answers, Correct, Event, NextStage
from game.play.saved import SavedMatch
from game.play.table import Table
from game.play.view import View
from game.screens.backup import exporting, storage_warnings
from game.screens.board.board import BoardScene
from game.screens.board.controller import RemoteOpponent
from game.screens.common.context import Context
from game.screens.match import answers, commentary
from game.screens.match.hand_over import HandOver
from game.screens.services import Services
from game.storage.collections.matches import PAST
from game.ui.screen import Action, Scene

_PAUSES = {"slow": 1500, "normal": 750, "fast": 300, "instant": 0}  # In milliseconds.
# A skip thinks for so many frames' worth within the press, and if that is not enough, in each frame after it.
_SKIP_AT_ONCE, _SKIP_A_FRAME = 60, 5


def play_here(services: Services, saved: SavedMatch) -> None:
    """Opens a match whose seats are all on this device."""
    context, profile = services.context, services.profile
    table = Table(saved, mode_of(saved.kind).occupants(saved), profile.keep, services.host.now)

    def show(scene: Scene) -> None:
        context.over_hub(scene)
        context.bookmark(scene, partial(services.resume, saved.id))

    profile.forget_unseen_result()
    MatchDriver(services, table, show, lambda: services.show_result(table.saved)).seat_players()
    table.save()


class MatchDriver:
    """Boards are handed it as a MatchController, so all that leads to a secret is private."""

    _board: BoardScene

    def __init__(
        self,
        services: Services,
        table: Table,
        show: Callable[[Scene], None],
        show_result: Action,
        remote_opponent: RemoteOpponent | None = None,
    ) -> None:
        saved = table.saved
        self.context, self.mode, self.remote_opponent = services.context, mode_of(saved.kind), remote_opponent
        self.caption, self.stakes = self.mode.caption(saved), stakes.of_match(saved)
        self._services, self._table, self._show, self._show_result = services, table, show, show_result
        self._screens = services.screens_of(saved.record.match.game)
        self._next_guess: _PacedGuess | None = None
        self._hurried = self._skipping = False
        self._is_first = self.mode.ordinary and services.profile.store.is_empty(PAST)
        self.introduces = self.mode.introduces(services.profile)
        self._told = table.view  # What the player has been told of.

    @property
    def view(self) -> View:
        return self._table.view

    @property
    def first_match(self) -> bool:
        return self._is_first and not self.view.match.over

    def seat_players(self) -> None:
        """Two people get to the board through the hand-over."""
        if len(self.view.people) == 2:
            self._show(HandOver(self.context, self.view, self._show_board))
        else:
            self._show_board()

    def follow(self) -> None:
        """Shows and tells what a friend on another device has done to the table."""
        before, self._told = self._told, (view := self.view)
        if (before.progress.stage, before.hiding) != (view.progress.stage, view.hiding):
            self.seat_players()
        elif before != view:
            commentary.report_arrival(self._screens, self, before)

    def send(self, event: Event) -> bool:
        before = self.view
        try:
            steps = self._table.apply(event)
        except Refusal as reason:
            self.context.refuse(reason)
            return False
        self._told = self.view
        if isinstance(event, Guess | Answers | Correct):
            self._next_guess = None
        if isinstance(event, Answers) and (indexes := answers.changed(before, event.turns)):
            commentary.report_correction(self._screens, self.mode, before, self.view, indexes)
        elif isinstance(event, Guess | Answers):
            commentary.report(self._screens, self.mode, self.view, steps, self._skipping)
            storage_warnings.ask_to_persist(self._services)
        if isinstance(event, Hide):
            self.context.sound("place")
        if isinstance(event, Hide) or before.progress.stage != self.view.progress.stage:
            self.seat_players()
        if isinstance(event, Answers):
            self.skip_pause()  # The person who answers sets the pace.
            self.tick(0)
        return True

    def tick(self, elapsed: float) -> bool:
        if self._skipping:
            return self._skip_for(_SKIP_A_FRAME)
        paced = self._paced_guess()
        if paced and (guess := paced.tick(elapsed, self._hurried)):
            self.send(guess)
        return paced is not None

    def skip_pause(self) -> None:
        if paced := self._paced_guess():
            paced.skip_pause()

    def hurry(self, on: bool = True) -> None:
        self._hurried = on

    def skip(self) -> None:
        self._skipping = True
        self._skip_for(_SKIP_AT_ONCE)

    def go_on(self) -> None:
        if self.view.match.over:
            self._show_result()
        else:
            self._hurried = False
            self.send(NextStage())

    def open_help(self) -> None:
        from game.screens.match.help import Help

        services = self._services
        self.context.open(
            Help(services, self._board, lambda: exporting.export_match(services, self._table.saved))
        )

    def open_rules(self) -> None:
        from game.screens.rules import RuleBook

        match = self.view.match
        self.context.open(RuleBook(self._services, match.game, match.traits.size_key))

    def _skip_for(self, frames: int) -> bool:
        """Returns whether more is left to skip."""
        for _ in range(frames):
            if (paced := self._paced_guess()) and (guess := paced.tick(0, hurried=True)):
                self.send(guess)
        self._skipping = self._paced_guess() is not None
        return self._skipping

    def _paced_guess(self) -> "_PacedGuess | None":
        if not self._next_guess and (job := self._table.next_guess()):
            self._next_guess = _PacedGuess(self.context, job)
        return self._next_guess

    def _show_board(self) -> None:
        self._board = self._screens.board(self)
        self._show(self._board)


class _PacedGuess:
    """Spreads the computer's thinking over frames, and holds its guess back until the eye can follow."""

    def __init__(self, context: Context, job: Job[GuessValue]) -> None:
        self._context = context
        self._job = self._think(job)
        self._guess: Guess | None = None
        self._waited = 0.0

    def skip_pause(self) -> None:
        self._waited = max(_PAUSES.values())

    def tick(self, elapsed: float, hurried: bool) -> Guess | None:
        """The guess, once it is made and its pause is over."""
        self._waited += elapsed
        if self._guess is None:
            self._context.think(self._job)
        return self._guess if hurried or self._waited >= _PAUSES[self._context.settings.pace] else None

    def _think(self, job: Job[GuessValue]) -> Job[None]:
        self._guess = Guess((yield from job))
