"""The way to a puzzle, which may first have to be made."""

from functools import partial

from game.core.jobs import Job, Meter
from game.core.text.translation import tr
from game.puzzles.seating import sit_down
from game.puzzles.sources import Source
from game.puzzles.trail_session import TrailSession
from game.screens.common import progress
from game.screens.puzzles.solving import PuzzleScene
from game.screens.puzzles.trail import TrailScene
from game.screens.services import Services
from game.ui.screen import Action


def open_puzzle(services: Services, source: Source, again: bool = False) -> None:
    """It takes the place of any puzzle on the screen, so that Back leads out of them all."""
    context = services.context

    def show(solving: PuzzleScene) -> None:
        if isinstance(context.scene, PuzzleScene):
            context.close()
        context.open(solving)
        context.bookmark(solving, partial(open_puzzle, services, source))

    def job(_: Meter) -> Job[Action]:
        session = yield from sit_down(services.profile.store, services.host, source, again)
        if isinstance(session, TrailSession):
            return partial(show, TrailScene(services, session))
        return partial(show, PuzzleScene(services, session))

    progress.begin(context, tr("Puzzles"), tr("Making a puzzle…"), job)
