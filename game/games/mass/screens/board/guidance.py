"""What lies on a player's diagram besides pins: the aid, the hint, and guesses that wait for their turn.

Each method that draws returns what a screen reader is to say of the holes that it marked.
"""

from collections.abc import Sequence

from game.core.jobs import Job
from game.core.text.translation import tr
from game.games.mass.coach import hints
from game.games.mass.drafts import Aim
from game.games.mass.game import MARKS
from game.games.mass.hunt import HunterView
from game.games.mass.screens import art
from game.games.mass.screens.art import Grid
from game.games.mass.size import Hole
from game.screens.board.board import BoardScene
from game.ui.screen import Screen


class Guidance:
    def __init__(self, board: BoardScene) -> None:
        self._board = board
        self._ruled_out: tuple[HunterView | None, int] = None, 0

    def job(self) -> Job[None] | None:
        view = self._board.view
        is_due = MARKS in view.progress.aids and view.guessing and self._ruled_out[0] != view.match.known
        return self._rule_out(view.match.known) if is_due else None

    def mark_help(self, screen: Screen, grid: Grid, hunt: HunterView) -> dict[Hole, str]:
        board, (marked, ruled_out) = self._board, self._ruled_out
        shown = MARKS in board.view.progress.aids and marked == hunt
        plugged = [hole for hole in range(grid.size.holes) if ruled_out >> hole & 1] if shown else []
        for hole in plugged:
            art.plug(screen, grid, hole, f"plug{hole}")
        if board.hint and (
            board.hints_given == 2 or board.controller.mode.guided and not board.pencil.has_more
        ):
            art.ring(screen, "hint", grid, board.hint.guess)
        return dict.fromkeys(plugged, tr("ruled out"))

    def mark_waiting(
        self, screen: Screen, grid: Grid, hunt: HunterView, queued: Sequence[Aim]
    ) -> dict[Hole, str]:
        """Those that a correction has postponed, and those made ahead of their turn."""
        view = self._board.view
        holes = {each.guess for each in view.progress.postponed[view.viewer or 0]} | {
            aim.hole for aim in queued
        }
        waiting = sorted(hole for hole in holes if isinstance(hole, int) and not hunt.has_tried(hole))
        for hole in waiting:
            art.waiting(screen, grid, hole)
        return dict.fromkeys(waiting, tr("waits for your turn"))

    def _rule_out(self, hunt: HunterView) -> Job[None]:
        self._ruled_out = hunt, (yield from hints.must_be_empty(hunt))
