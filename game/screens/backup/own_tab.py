"""In another site's frame some browsers keep nothing. In a tab of the game's own they do."""

from game.core.thinking import Meter, finish
from game.core.words import tr
from game.screens.dialog import Dialog
from game.screens.services import Services
from game.screens.widgets import Button
from game.storage.backup import exports


def move(services: Services) -> None:
    """All in one step, since a browser opens a tab only while the press lasts."""
    context, open_own_tab = services.context, services.host.open_own_tab

    def try_again() -> None:
        context.close()
        move(services)

    if open_own_tab and open_own_tab(finish(exports.of_everything(services.profile, Meter()))):
        text = tr("The game is open in a new tab, with your progress. Next time, get there the same way.")
        context.home(Dialog(context, tr("Keep your progress"), text))
    else:
        text = tr("The browser did not open the tab. Allow pop-ups for this page, and try again.")
        buttons = [
            Button("own-tab", tr("Open in a new tab"), try_again, "primary"),
            Button("cancel", tr("Cancel"), context.close),
        ]
        context.open(Dialog(context, tr("Keep your progress"), text, buttons))
