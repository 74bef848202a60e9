"""Ways into a match. Each imports its scenes when it is taken, so that the title comes up sooner."""

from functools import partial

from game.core.words import tr
from game.match import Match
from game.profile import new_match
from game.profile.sitting import LESSON, MATCH, Sitting
from game.screens import names
from game.screens.context import Context
from game.screens.dialog import Dialog
from game.screens.widgets import Button
from game.storage.settings import Settings


def seated(context: Context, match: Match, kind: str = MATCH) -> Sitting:
    sitting = Sitting(match, context.host.seed(), context.host.seed(), kind)
    sitting.date = context.host.today()
    return sitting


def play(context: Context, game: str, settings: Settings) -> None:
    sitting = seated(context, new_match.from_settings(game, settings))
    sitting.own_secret = new_match.own_secret(game, settings)
    start(context, sitting)


def begin_lesson(context: Context, game: str) -> None:
    start(context, seated(context, new_match.lesson(game, context.settings.name), LESSON))


def start(context: Context, sitting: Sitting) -> None:
    """Asks before it replaces an unfinished match."""
    if (old := context.saves.claim(sitting.slot)) is None:
        _sit_down(context, sitting)
        return
    buttons = [
        Button("keep", tr("Continue the old one"), partial(resume, context, sitting.slot), "primary"),
        Button("replace", tr("Replace it"), partial(_sit_down, context, sitting)),
    ]
    game = names.game(old.match.game) + ("" if old.kind == MATCH else f" ({names.kind(old.kind)})")
    text = tr("You have an unfinished game of {game}. Starting this one replaces it.", game=game)
    context.open(Dialog(context, tr("Start a new one?"), text, buttons))


def resume(context: Context, slot: str) -> None:
    if sitting := context.saves.claim(slot):
        _sit_down(context, sitting)
    else:
        context.home()


def _sit_down(context: Context, sitting: Sitting) -> None:
    from game.screens.director import Table

    Table(context, sitting).seat_players()
