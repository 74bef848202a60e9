"""The wait while the page fetches the part of the game that plays on two devices."""

from collections.abc import Callable
from functools import partial

from game.core.network import Network
from game.core.text.translation import tr
from game.screens.common.context import Context
from game.screens.common.dialog import Dialog
from game.screens.common.widgets import Button


class _Fetching(Dialog):
    def __init__(self, context: Context, link: str, text: str, *buttons: Button) -> None:
        super().__init__(context, tr("Two devices"), text, buttons)
        self._link = link

    @property
    def link(self) -> str:
        return self._link


def fetch(context: Context, network: Network | None, then: Callable[[], object], link: str) -> None:
    """`link` is the invitation that is being opened, if any."""
    dialog = partial(_Fetching, context, link)
    if not network:
        text = tr("This window cannot play on two devices. Open the game in a browser, or send a challenge.")
        context.open(dialog(text))
        return
    waiting = dialog(tr("Loading…"), Button("cancel", tr("Cancel"), context.close))

    def try_again() -> None:
        context.close()
        fetch(context, network, then, link)

    def done(failure: str) -> None:
        if context.scene is not waiting:
            return
        context.close()
        if not failure:
            then()
        elif failure == "insecure":
            context.open(dialog(tr("A match on two devices needs a page that came by https.")))
        else:
            text = tr("This part of the game could not be loaded. Check the connection, or reload the page.")
            context.open(dialog(text, Button("again", tr("Try again"), try_again, "primary")))

    context.open(waiting)
    network.load(done)
