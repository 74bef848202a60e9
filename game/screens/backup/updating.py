"""From this release to a newer one. The page starts anew, so all progress must be stored first."""

from functools import partial

from game.core.text.translation import tr
from game.screens.backup import exporting
from game.screens.common.dialog import Dialog, waiting
from game.screens.common.widgets import Button
from game.screens.services import Services


def update(services: Services, even_unsaved: bool = False) -> None:
    context, start = services.context, services.host.update
    wait = waiting(context, tr("Update"))

    def not_reached() -> None:
        text = tr("The new version cannot be reached now. Play on, and try again later.")
        if context.holds(wait):
            context.home(Dialog(context, tr("Update"), text))

    def written(is_stored: bool) -> None:
        if not context.holds(wait):  # Another tab has taken over.
            return
        if not is_stored and not even_unsaved:
            _warn(services)
        elif start:
            start(not_reached)
        else:
            not_reached()

    context.home(wait)
    services.profile.store.adopt({}, written)  # An empty write also stores what was refused before.


def _warn(services: Services) -> None:
    buttons = [
        Button("export", tr("Export first"), partial(exporting.export_everything, services), "primary"),
        Button("cancel", tr("Cancel"), services.context.close),
        Button("update-anyway", tr("Update anyway"), partial(update, services, even_unsaved=True)),
    ]
    text = tr("Storage is blocked or full, so an update would lose the progress that is not saved.")
    services.context.home(Dialog(services.context, tr("Update"), text, buttons))
