"""Tells the player what threatens the saves, and asks the browser to spare them."""

from itertools import accumulate
from typing import TYPE_CHECKING

from game.core.jobs import Meter, finish
from game.core.text.phrases import Phrase
from game.core.text.translation import tr
from game.screens.common.context import Notice
from game.screens.common.dialog import Dialog
from game.screens.common.widgets import Button
from game.storage.collections import device
from game.storage.collections.days import DAYS
from game.storage.collections.matches import PAST
from game.storage.collections.puzzles import SOLVED_PUZZLES
from game.storage.collections.results import RESULTS
from game.storage.store import Store

if TYPE_CHECKING:
    from game.screens.services import Services

MUCH_TO_LOSE = 20  # Results, past matches, daily scores or solved puzzles.

_FORGETS = Phrase("Inside this page, the browser forgets your saves.")
_NOT_KEPT = Phrase("Progress is not kept: storage is blocked or full.")
_KEPT_AGAIN = Phrase("Storage works again, and your progress is saved.")


def offer_own_tab(services: "Services") -> None:
    """At every visit, since it is also the way back to what was saved in that tab."""
    if services.host.open_own_tab:
        services.context.notice(_with_own_tab(services, _FORGETS))


def report_storage(services: "Services", working: bool) -> None:
    context = services.context
    if not working:
        context.dismiss(_KEPT_AGAIN)
        context.dismiss(_FORGETS)
        context.notice(_with_own_tab(services, _NOT_KEPT))
    elif context.dismiss(_NOT_KEPT):  # Taking the banner away would move the board under the hand.
        context.notice(Notice(_KEPT_AGAIN))


def _with_own_tab(services: "Services", phrase: Phrase) -> Notice:
    offer = Phrase("Open in a new tab"), lambda: move_to_own_tab(services)
    return Notice(phrase, offer if services.host.open_own_tab else None)


def ask_to_persist(services: "Services") -> None:
    """Called when there is something to keep. Firefox puts the question to the player, so it is rare."""
    store, month = services.profile.store, services.host.today()[:7]
    if device.load(store).asked_to_persist != month:
        device.change(store, asked_to_persist=month)
        services.host.ask_to_persist(lambda answer: device.change(store, persists=answer))


def remind_of_export(services: "Services") -> None:
    """Called between games, where a banner moves no board."""
    store, month = services.profile.store, services.host.today()[:7]
    known = device.load(store)

    def export() -> None:
        from game.screens.backup.exporting import export_everything

        export_everything(services)

    if (
        known.asked_to_persist
        and not known.persists
        and known.export_reminder != month
        and _holds_much(store)
    ):
        device.change(store, export_reminder=month)
        text = Phrase("This browser may clear your saves. Keep a copy.")
        services.context.notice(Notice(text, (Phrase("Export"), export)))


def _holds_much(store: Store) -> bool:
    growing = store.groups(RESULTS), store.groups(DAYS), store.groups(SOLVED_PUZZLES), store.groups(PAST)
    return any(count >= MUCH_TO_LOSE for groups in growing for count in accumulate(map(len, groups)))


def move_to_own_tab(services: "Services") -> None:
    """All in one step, since a browser opens a tab only while the press lasts."""
    from game.storage.backup import exports

    context, open_own_tab = services.context, services.host.open_own_tab

    def try_again() -> None:
        context.close()
        move_to_own_tab(services)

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
