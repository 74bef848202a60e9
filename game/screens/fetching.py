"""The wait while the page fetches the part of the game that plays on two devices."""

from collections.abc import Callable

from game.core.network import Network
from game.core.words import tr
from game.screens.context import Context
from game.screens.dialog import Dialog
from game.screens.widgets import Button


def fetch(context: Context, network: Network | None, then: Callable[[], object]) -> None:
    title = tr("Two devices")
    if not network:
        text = tr("This window cannot play on two devices. Open the game in a browser, or send a challenge.")
        context.open(Dialog(context, title, text))
        return
    waiting = Dialog(context, title, tr("Loading…"), [Button("cancel", tr("Cancel"), context.close)])

    def try_again() -> None:
        context.close()
        fetch(context, network, then)

    def done(failure: str) -> None:
        if context.scene is not waiting:
            return
        context.close()
        if not failure:
            then()
        elif failure == "insecure":
            context.open(
                Dialog(context, title, tr("A match on two devices needs a page that came by https."))
            )
        else:
            text = tr("This part of the game could not be loaded. Check the connection, or reload the page.")
            context.open(
                Dialog(context, title, text, [Button("again", tr("Try again"), try_again, "primary")])
            )

    context.open(waiting)
    network.load(done)
