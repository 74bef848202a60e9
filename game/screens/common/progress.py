"""A long job, spread over frames behind a bar that shows how far it has come."""

from collections.abc import Callable

from game.core.jobs import Job, Meter
from game.core.text.translation import tr
from game.screens.common import widgets
from game.screens.common.context import BaseScene, Context
from game.screens.common.widgets import Button
from game.ui.looks import Patch, Slab
from game.ui.screen import Action, Screen
from game.ui.text import HEADING, Text
from game.ui.theme import FADED_INK

MeteredJob = Callable[[Meter], Job[Action]]  # It returns what is to happen next.

_BUDGETS_AT_ONCE = 12  # A job that is done by then is never seen at work.
_BUDGETS_A_FRAME = 10  # Nothing else moves meanwhile, and Cancel still answers at once.
_STEPS_OF_THE_BAR = 20


def begin(context: Context, title: str, doing: str, job: MeteredJob) -> None:
    settle(context)
    scene = ProgressScene(context, title, doing, job)
    if scene.work(_BUDGETS_AT_ONCE):
        context.open(scene)
    else:
        scene.outcome()


def settle(context: Context) -> None:
    """Cancels the job on the screen, since a file or a link may arrive in the middle of it."""
    if isinstance(context.scene, ProgressScene):
        context.close()


class ProgressScene(BaseScene):
    outcome: Action

    def __init__(self, context: Context, title: str, doing: str, job: MeteredJob) -> None:
        super().__init__(context)
        self.title, self.doing = title, doing
        self._meter, self._percent = Meter(), 0
        self._work = self._steps(job)

    def _steps(self, job: MeteredJob) -> Job[None]:
        self.outcome = yield from job(self._meter)

    def work(self, budgets: int) -> bool:
        """Returns whether there is more to do."""
        return all(self.context.think(self._work) for _ in range(budgets))

    def tick(self, elapsed: float) -> bool:
        if not self.work(_BUDGETS_A_FRAME):
            self.context.close()
            self.outcome()
            return False
        percent = int(self._meter.share * _STEPS_OF_THE_BAR) * 100 // _STEPS_OF_THE_BAR
        self.context.changed |= percent != self._percent
        self._percent = percent
        return True

    def build(self, screen: Screen) -> None:
        card, row = widgets.card_and_foot(widgets.title_bar(screen, self, self.title), 440, 130)
        screen.draw("card", card, widgets.PAPER)
        bar, words = card.inset(20, 22).cut_bottom(22, 10)
        screen.text("text", words, Text(self.doing, HEADING - 1))
        screen.element(
            "progress", bar, "progressbar", self.doing, state=(("aria-valuenow", str(self._percent)),)
        )
        screen.draw("progress:track", bar, Patch((*FADED_INK[:3], 70), 11, sunken=True))
        done = bar.cut_left(bar.h + (bar.w - bar.h) * self._percent / 100)[0]
        screen.draw("progress:done", done, Slab("brass", 11, 0))
        widgets.foot(screen, row, [Button("cancel", tr("Cancel"), self.back)])
        screen.intro = self.doing
