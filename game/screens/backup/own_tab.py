"""In another site's frame some browsers keep nothing. In a tab of the game's own they do."""

from functools import partial

from game.core.thinking import Meter, finish
from game.core.words import tr
from game.screens.dialog import Dialog
from game.screens.services import Services
from game.screens.widgets import Button
from game.storage.backup import exports
from game.storage.collections import reminders
from game.ui.screen import Action


def offer_first(services: Services, go_on: Action) -> None:
    """Until the player has chosen to play here."""
    context, store = services.context, services.profile.store
    if not services.host.open_own_tab or reminders.load(store).plays_in_frame:
        go_on()
        return

    def stay() -> None:
        reminders.change(store, plays_in_frame=True)
        context.close()
        go_on()

    buttons = [
        Button("own-tab", tr("Open in a new tab"), partial(move, services), "primary"),
        Button("stay", tr("Play here anyway"), stay),
    ]
    text = tr(
        "Inside another site's page, this browser forgets your saves. "
        "In a tab of its own the game keeps them, and your progress comes along."
    )
    context.open(Dialog(context, tr("Keep your progress"), text, buttons))


def move(services: Services) -> None:
    """All in one step, since a browser opens a tab only while the press lasts."""
    context, open_own_tab = services.context, services.host.open_own_tab
    if open_own_tab and open_own_tab(finish(exports.of_everything(services.profile, Meter()))):
        text = tr("The game is open in a new tab. Play on there, and come back to it the same way next time.")
        context.home(Dialog(context, tr("Keep your progress"), text))
    else:
        text = tr("The browser did not open the tab. Allow pop-ups for this page, and try again.")
        context.open(Dialog(context, tr("Keep your progress"), text))
