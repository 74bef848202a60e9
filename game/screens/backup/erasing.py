"""Erase everything, as the player meets it."""

from functools import partial

from game.core.text.translation import tr
from game.screens.backup import exporting
from game.screens.common.dialog import Dialog, waiting
from game.screens.common.widgets import Button
from game.screens.services import Services


def ask(services: Services) -> None:
    context = services.context
    buttons = [
        Button("export", tr("Export first"), partial(exporting.export_everything, services), "primary"),
        Button("cancel", tr("Cancel"), context.close),
        Button("erase-for-good", tr("Erase for good"), partial(_erase, services)),
    ]
    text = tr(
        "This erases your matches, statistics, medals, streaks, puzzles and settings on this device. "
        "Only an export can bring them back."
    )
    context.open(Dialog(context, tr("Erase everything"), text, buttons))


def _erase(services: Services) -> None:
    context = services.context

    def report(is_done: bool) -> None:
        context.reload_settings()
        context.home()
        text = (
            tr("Everything was erased.")
            if is_done
            else tr("Storage is blocked, so nothing was erased there.")
        )
        context.open(Dialog(context, tr("Erase everything"), text))

    services.close_tables()
    context.notices.clear()
    context.home(waiting(context, tr("Erase everything")))
    services.profile.store.erase(report)
