"""Tells the player what threatens the saves, and asks the browser to spare them."""

from typing import TYPE_CHECKING

from game.core.phrases import Phrase
from game.screens.context import Context
from game.screens.notice import Notice
from game.storage import reminders

if TYPE_CHECKING:
    from game.screens.services import Services

FORGETS = Phrase("This browser forgets your saves here when it quits.")
_NOT_KEPT = Notice(Phrase("Progress is not kept: storage is blocked or full."))
_KEPT_AGAIN = Notice(Phrase("Storage works again, and your progress is saved."))


def report_storage(context: Context, working: bool) -> None:
    if not working:
        context.dismiss(_KEPT_AGAIN)
        context.notice(_NOT_KEPT)
    elif context.dismiss(_NOT_KEPT):  # Taking the banner away would move the board under the hand.
        context.notice(_KEPT_AGAIN)


def guard_saves(services: "Services") -> None:
    """Called when there is something to keep."""
    store, host = services.profile.store, services.host
    known, month = reminders.load(store), host.today()[:7]

    def export() -> None:
        from game.screens.exporting import export_everything

        export_everything(services)

    if host.forgets_storage and not known.told_of_forgetting:
        services.context.notice(Notice(FORGETS, (Phrase("Export"), export)))
    if known.asked_to_persist != month:  # Firefox puts the question to the player.
        host.ask_to_persist()
    reminders.change(store, told_of_forgetting=host.forgets_storage, asked_to_persist=month)
