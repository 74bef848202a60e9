"""What an import says before it changes anything, and after."""

from collections.abc import Sequence
from functools import partial

from game.core.words import plain, tr
from game.screens import exporting, working
from game.screens.context import Context
from game.screens.dialog import Dialog
from game.screens.services import Services
from game.screens.widgets import Button
from game.storage.past import MOST_MATCHES
from game.storage.past_merging import PastPlan
from game.ui.screen import Action


def refuse(context: Context, reason: str) -> None:
    context.open(Dialog(context, tr("Not imported"), f"{plain(reason)}\n{tr('Nothing was changed.')}"))


def ask(services: Services, paragraphs: Sequence[str], go_on: Action, drops_own: bool = False) -> None:
    context = services.context

    def confirm() -> None:
        context.close()
        go_on()

    buttons = [
        Button("confirm", tr("Import"), confirm, "primary"),
        Button("cancel", tr("Cancel"), context.close),
    ]
    if drops_own:
        buttons.append(Button("export", tr("Export all"), partial(exporting.export_everything, services)))
    context.open(Dialog(context, tr("Import"), "\n\n".join(filter(None, paragraphs)), buttons))


def unstoppable(context: Context, job: working.Job) -> Action:
    """Starts the part of an import that writes."""
    return partial(working.begin, context, tr("Import"), tr("Importing…"), job, can_cancel=False)


def dropping(plan: PastPlan) -> list[str]:
    if not plan.dropped:
        return []
    own = len(plan.dropped_here)
    return [
        tr(
            "There is room for the latest {limit} past matches, so the oldest go: {own} of yours and "
            "{others} from the file. Statistics lose nothing.",
            limit=min(len(plan.kept), MOST_MATCHES),
            own=own,
            others=len(plan.dropped) - own,
        )
    ]


def stripping(count: int) -> list[str]:
    return [tr("Matches that come in without their overlong notes: {count}.", count=count)] if count else []


def not_stored(context: Context) -> Dialog:
    text = tr("Storage is blocked or full, so the import will be lost when the game closes. Keep the file.")
    return Dialog(context, tr("Not saved"), text)
