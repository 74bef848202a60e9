"""The import of one record. It asks only if something would be lost."""

from functools import partial

from game.core.thinking import Meter, Thinking
from game.core.words import tr
from game.modes import practice
from game.modes.registry import mode_of
from game.play.saved import SavedMatch
from game.screens import import_report, safekeeping
from game.screens.result import Result
from game.screens.services import Services
from game.storage import past_merging, save_format
from game.storage.past_merging import PastPlan
from game.ui.screen import Action


def go_on_with(services: Services, saved: SavedMatch) -> None:
    mode, kept = mode_of(saved.kind), save_format.without_long_extras(saved)
    warnings = import_report.stripping(kept != saved)
    if mode.was_finished(saved, services.profile):
        players = mode.practice_players(saved, services.context.settings.name)
        kept = practice.from_record(saved.record, players, saved.own_secret, services.host)
        warnings = [tr("You have finished this one since. It can go on as practice, which is not counted.")]
    if warnings:
        import_report.ask(services, warnings, partial(services.start, kept))
    else:
        services.start(kept)


def filing(services: Services, saved: SavedMatch, agreed: list[str] | None, meter: Meter) -> Thinking[Action]:
    """Takes a finished match. With None, nothing has been asked yet."""
    saved = saved._replace(imported=True, played=saved.played if saved.time else services.host.now())
    plan = yield from past_merging.planning([saved], services.profile, meter)
    losses = [*import_report.dropping(plan), *import_report.stripping(plan.stripped)]
    storing = partial(_storing, services, saved, plan)
    if losses == agreed:
        return (yield from storing(meter))
    if not losses:
        return import_report.unstoppable(services.context, storing)
    go_on = import_report.unstoppable(services.context, partial(filing, services, saved, losses))
    return partial(import_report.ask, services, losses, go_on, bool(plan.dropped_here))


def _storing(services: Services, saved: SavedMatch, plan: PastPlan, meter: Meter) -> Thinking[Action]:
    yield from past_merging.carrying_out(plan, services.profile.store, meter)
    return partial(_show, services, saved, plan.id_of(saved))


def _show(services: Services, saved: SavedMatch, filed_as: str | None) -> None:
    context, profile = services.context, services.profile
    safekeeping.guard_saves(services)
    context.home(Result(services, filed_as and profile.saves.past.by_id(filed_as) or saved))
    if not profile.store.mirror.working:
        context.open(import_report.not_stored(context))
