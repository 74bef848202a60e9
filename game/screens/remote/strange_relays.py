"""The question before the page connects to a relay that only a friend names."""

from collections.abc import Callable

from game.core.relay_addresses import MOST_RELAYS
from game.core.text.translation import tr
from game.remote.connection import Connection
from game.screens.common.context import Context
from game.screens.common.dialog import Dialog
from game.screens.common.widgets import Button


def ask(context: Context, connection: Connection, then: Callable[[], object] = lambda: None) -> None:
    """`then` follows either answer, or comes at once if there is nothing to ask."""
    if not (relays := connection.strange_relays[: MOST_RELAYS - len(connection.peer.room.allowed)]):
        then()
        return

    def answer(is_allowed: bool) -> None:
        context.close()
        connection.decide_on(relays, is_allowed)
        then()

    text = tr(
        "Your friend also uses {relays}. Whoever runs a relay sees your IP address. Connect there too?",
        relays=", ".join(url.partition("://")[2].partition("/")[0] for url in relays),
    )
    buttons = [
        Button("connect", tr("Connect"), lambda: answer(True)),
        Button("decline", tr("Only my relays"), lambda: answer(False), "primary"),
    ]
    context.open(Dialog(context, tr("Relays"), text, buttons, back=lambda: answer(False)))
