"""The import of an export of everything. It says what it would do, and asks."""

from functools import partial

from game.core.thinking import Meter, Thinking
from game.core.words import tr
from game.modes.registry import mode_of
from game.screens import import_report, safekeeping
from game.screens.dialog import Dialog
from game.screens.services import Services
from game.storage import merging
from game.storage.imports import Everything
from game.storage.merging import Plan
from game.ui.screen import Action


def offering(
    services: Services, everything: Everything, agreed: list[str] | None, meter: Meter
) -> Thinking[Action]:
    """Another tab may play on while the question stands, so the plan is made again once it is agreed to."""
    context, profile = services.context, services.profile
    plan = yield from merging.planning(
        everything, profile, lambda saved: mode_of(saved.kind).was_finished(saved, profile), meter
    )
    if (losses := _losses(plan)) == agreed:
        yield from merging.carrying_out(plan, everything, profile, meter)
        return partial(_report, services, plan)
    gains = tr(
        "New past matches: {past}. New results: {results}. The file's settings replace yours.",
        past=plan.past.added,
        results=plan.new_results,
    )
    if plan.new_puzzles:
        gains = f"{tr('Newly solved puzzles: {count}.', count=plan.new_puzzles)} {gains}"
    go_on = import_report.unstoppable(context, partial(offering, services, everything, losses))
    drops_own = bool(plan.past.dropped_here or plan.replaced)
    return partial(import_report.ask, services, [gains, " ".join(losses)], go_on, drops_own)


def _losses(plan: Plan) -> list[str]:
    losses = [*import_report.dropping(plan.past), *import_report.stripping(plan.stripped)]
    if plan.replaced:
        losses.append(tr("Unfinished matches that it replaces: {count}.", count=len(plan.replaced)))
    if plan.passed_over:
        losses.append(
            tr("Unfinished matches left out, as yours are newer: {count}.", count=len(plan.passed_over))
        )
    return losses


def _report(services: Services, plan: Plan) -> None:
    context = services.context
    context.reload_settings()
    safekeeping.guard_saves(services)
    if not services.profile.store.mirror.working:
        context.home(import_report.not_stored(context))
    elif plan.takes_all:
        context.home(Dialog(context, tr("Import"), tr("Everything in the file was imported.")))
    else:
        text = f"{tr('The file was imported.')}\n\n{' '.join(_losses(plan))}"
        context.home(Dialog(context, tr("Import"), text))
