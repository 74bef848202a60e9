"""Stands between the table and the screens: passes events on, says what came of them, and picks scenes."""

from game.core.moves import Guess, Hide
from game.core.phrases import Refusal
from game.core.words import tr
from game.modes.registry import mode_of
from game.play.events import Answers, Correct, Event, NextStage
from game.play.saved import SavedMatch
from game.play.table import Table
from game.play.view import View
from game.screens import answers, commentary, safekeeping
from game.screens.board import BoardScene
from game.screens.dialog import Dialog
from game.screens.hand_over import HandOver
from game.screens.pacing import PacedGuess
from game.screens.services import Services
from game.screens.widgets import Button


class Director:
    """Boards are handed it as a TableSide, so all that leads to a secret is private."""

    afar = None
    _board: BoardScene

    def __init__(self, services: Services, saved: SavedMatch) -> None:
        self.context, self.mode = services.context, mode_of(saved.kind)
        self.caption = self.mode.caption(saved)
        self._services, self._saves = services, services.profile.saves
        self._screens = services.screens_of(saved.record.match.game)
        self._slot = self._saves.slot_of(saved)
        self._table = Table(saved, self.mode.occupants(saved), self._keep, services.host.now)
        self._next_guess: PacedGuess | None = None
        self._filed = saved  # As it was last kept. Among the past matches it may get another id.
        self._hurried = self._overtaken = self._guarded = False

    @property
    def view(self) -> View:
        return self._table.view

    @property
    def first_match(self) -> bool:
        return self.mode.ordinary and not self._saves.past.latest_first()

    def begin(self) -> None:
        self._services.profile.note_unseen_result(None)
        self._seat_players()
        self._save()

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
            self._guard_saves()
        if isinstance(event, Hide):
            self.context.sound("place")
        if isinstance(event, Hide) or before.progress.stage != self.view.progress.stage:
            self._seat_players()
        if self._overtaken:
            self._ask_about_other_tab()
        elif isinstance(event, Answers):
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
            self._services.show_result(self._filed)
        else:
            self._hurried = False
            self.send(NextStage())

    def open_help(self) -> None:
        from game.screens import exporting
        from game.screens.help import Help

        services = self._services
        self.context.open(
            Help(services, self._board, lambda: exporting.export_match(services, self._table.saved))
        )

    def check_other_tabs(self) -> None:
        saved = self._table.saved
        if not saved.record.match.over and self._saves.is_overtaken(saved):
            self._ask_about_other_tab()

    def _paced_guess(self) -> PacedGuess | None:
        if not self._next_guess and (thinking := self._table.thinking()):
            self._next_guess = PacedGuess(self.context, thinking)
        return self._next_guess

    def _seat_players(self) -> None:
        """Two people get to the board through the hand-over."""
        if len(self.view.people) == 2:
            self.context.home(HandOver(self.context, self.view, self._show_board))
        else:
            self._show_board()

    def _show_board(self) -> None:
        self._board = self._screens.board(self)
        self.context.home(self._board)

    def _guard_saves(self) -> None:
        if not self._guarded:
            self._guarded = True
            safekeeping.guard_saves(self._services)

    def _keep(self, saved: SavedMatch) -> None:
        self._overtaken = not self._saves.keep(saved, self._score)

    def _score(self, filed: SavedMatch) -> None:
        self._filed = filed
        if filed.last_guess:
            self._services.profile.withdraw(filed)
        self.mode.score(filed, self._services.profile)
        if filed.record.match.over and self.mode.joins_past:
            self._services.profile.note_unseen_result(filed)

    def _save(self) -> None:
        self._table.save()
        if self._overtaken:
            self._ask_about_other_tab()

    def _ask_about_other_tab(self) -> None:
        context, self._overtaken = self.context, False

        def keep_this() -> None:
            self._saves.claim(self._slot)
            context.close()
            self._save()

        def follow() -> None:
            ways = self._saves.past.ways(self._filed.id)
            if ways and not self._saves.claim(self._slot):
                self._services.show_result(ways[0])
            else:
                self._services.resume(self._slot)

        buttons = [
            Button("theirs", tr("Follow the other tab"), follow, "primary"),
            Button("ours", tr("Keep this one instead"), keep_this),
        ]
        text = tr("Another tab or window has changed this match. Only one of the two can be kept.")
        context.open(Dialog(context, tr("Played elsewhere"), text, buttons, back=context.home))
