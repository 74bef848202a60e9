"""The import of a backup. It says what it would add, asks whose it is, and can be undone."""

from collections.abc import Callable
from functools import partial

from game.core.jobs import Job, Meter
from game.core.text.phrases import quoted
from game.core.text.translation import plain, tr
from game.screens.backup import storage_warnings
from game.screens.common import progress
from game.screens.common.dialog import Dialog, waiting
from game.screens.common.widgets import Button
from game.screens.services import Services
from game.storage.backup import plans
from game.storage.backup.imports import Backup
from game.storage.backup.plans import Plan
from game.storage.collection import SET_ASIDE
from game.storage.collections import EXPORTED, challenges, days, device, matches, puzzles, results, settings
from game.ui.screen import Action

Planning = Callable[[Meter], Job[Plan]]

# The summary of an import tells of these in other words, or they only go with what it counts.
_NOT_COUNTED = (settings.SETTINGS, SET_ASIDE, results.BEST_RUNS, matches.WITHDRAWN)


def offering(services: Services, backup: Backup, meter: Meter) -> Job[Action]:
    context, profile = services.context, services.profile
    as_own = partial(plans.as_own, backup, profile)
    plan = yield from as_own(meter)
    paragraphs = [_gains(plan), _damage(plan, backup)]
    take = partial(_begin, services, as_own, partial(_report, services), plan)
    buttons = [
        Button("confirm", tr("Import"), take, "primary"),
        Button("cancel", tr("Cancel"), context.close),
    ]
    if not backup.profile or backup.profile != device.load(profile.store).profile:
        paragraphs.insert(0, tr("Whose file is this? Someone else's adds matches to look at, but no scores."))
        as_guest = partial(
            _begin,
            services,
            partial(plans.as_a_guest, backup.copy.of(matches.PAST).values(), profile),
            partial(_report, services),
        )
        buttons[:1] = [
            Button("confirm", tr("Import as mine"), take, "primary"),
            Button("not-mine", tr("Someone else's"), as_guest),
        ]
    question = Dialog(context, tr("Import"), "\n\n".join(filter(None, paragraphs)), buttons)
    question.job = plan.rest  # While the player reads.
    return partial(context.open, question)


def bringing_along(services: Services, backup: Backup, meter: Meter) -> Job[Action]:
    return carrying_out(services, partial(plans.as_own, backup, services.profile), lambda _: None, meter)


def ask_to_undo(services: Services) -> None:
    context = services.context
    buttons = [
        Button("cancel", tr("Cancel"), context.close, "primary"),
        Button("undo", tr("Undo import"), partial(_undo, services)),
    ]
    text = tr("This takes out what the last import added. What you have played since stays.")
    context.open(Dialog(context, tr("Undo import"), text, buttons))


def carrying_out(
    services: Services,
    planning: Planning,
    then: Callable[[Plan], object],
    meter: Meter,
    plan: Plan | None = None,
) -> Job[Action]:
    """A friend on another device may move meanwhile, so a plan that is out of date is made again."""
    context, store = services.context, services.profile.store
    yield from plan.rest if plan else ()
    while not plan or plan.revision != store.revision:
        plan = yield from planning(meter)
        yield from plan.rest

    def report(is_stored: bool) -> None:
        context.reload_settings()
        context.home()
        if is_stored or not plan.changes:
            then(plan)
        else:
            text = tr(
                "Storage is blocked or full, so the import will be lost when the game closes. Keep the file."
            )
            context.open(Dialog(context, tr("Not saved"), text, _okay_or_undo(services)))
        if plan.changes:
            storage_warnings.ask_to_persist(services)

    def adopt() -> None:
        context.home(waiting(context, tr("Import")))
        store.adopt(plan.texts, report)

    return adopt


def _begin(
    services: Services, planning: Planning, then: Callable[[Plan], object], plan: Plan | None = None
) -> None:
    services.context.close()
    job = partial(carrying_out, services, planning, then, plan=plan)
    progress.begin(services.context, tr("Import"), tr("One moment…"), job)


def _undo(services: Services) -> None:
    def report(_: Plan) -> None:
        services.context.open(Dialog(services.context, tr("Import"), tr("The import was undone.")))

    _begin(services, partial(plans.undoing, services.profile), report)


def _report(services: Services, plan: Plan) -> None:
    context = services.context
    if plan.changes:
        text = f"{tr('The file was imported.')}\n\n{_gains(plan)}"
        context.open(Dialog(context, tr("Import"), text, _okay_or_undo(services)))
    else:
        context.open(Dialog(context, tr("Import"), _gains(plan)))


def _okay_or_undo(services: Services) -> list[Button]:
    return [
        Button("okay", tr("OK"), services.context.close, "primary"),
        Button("undo", tr("Undo import"), partial(_undo, services)),
    ]


def _gains(plan: Plan) -> str:
    new = plan.counts.copy()
    counts = {
        tr("Past matches"): new.pop(matches.PAST.key, 0),
        tr("Unfinished matches"): new.pop(matches.UNFINISHED.key, 0),
        tr("Results"): new.pop(results.RESULTS.key, 0),
        tr("Daily scores"): new.pop(days.DAYS.key, 0),
        tr("Challenges"): new.pop(challenges.CHALLENGES.key, 0),
        tr("Puzzles"): new.pop(puzzles.SOLVED_PUZZLES.key, 0) + new.pop(puzzles.ATTEMPTS.key, 0),
        tr("Other progress"): sum(new[each.key] for each in EXPORTED if each not in _NOT_COUNTED),
    }
    gains = [f"{what}: {count}" for what, count in counts.items() if count]
    gains += [tr("Settings")] if new[settings.SETTINGS.key] else []
    unbroken = (each.replace(" ", "\N{NO-BREAK SPACE}") for each in gains)
    return f"{tr('What is new:')}\n{', '.join(unbroken)}" if gains else tr("It holds nothing new.")


def _damage(plan: Plan, backup: Backup) -> str:
    if not (count := plan.counts[SET_ASIDE.key]):
        return ""
    first = [f"({plain(quoted(place))})" for place in backup.copy.damaged[:1]]
    return " ".join([tr("Damaged entries, which are set aside: {count}.", count=count), *first])
