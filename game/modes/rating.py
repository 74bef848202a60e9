"""Rates the counted matches that have no rating yet: older ones, and those whose result was never opened."""

from collections.abc import Callable

from game.core.appraisal import Appraisal, Rating
from game.core.jobs import Job
from game.modes import stakes
from game.modes.registry import mode_of
from game.play.saved import SavedMatch
from game.storage.collections import results
from game.storage.collections.matches import PAST
from game.storage.collections.results import RESULTS, ResultLine
from game.storage.profile import Profile
from game.storage.save_format import base_id

_RATED_A_REPORT = 10


def counted(saved: SavedMatch, profile: Profile) -> ResultLine | None:
    line = mode_of(saved.kind).result_of(saved)
    return line and profile.store.get(RESULTS, line.name)


def note(saved: SavedMatch, rating: Rating, profile: Profile) -> None:
    if (line := counted(saved, profile)) and not line.rating:
        results.add(profile.store, line._replace(rating=rating))


def catching_up(profile: Profile, report: Callable[[], object]) -> Job[None]:
    """The latest first. It reports after every few."""
    lines = yield from profile.store.loading(RESULTS)
    unrated, count = {base_id(line.id) for line in lines.values() if not line.rating}, 0
    for name in (yield from profile.past_names()) if unrated else ():
        saved = (yield from profile.opening(PAST, name)) if name.partition("/")[0] in unrated else None
        if not saved or not counted(saved, profile):
            continue
        if rating := (yield from Appraisal(saved.record.match).rating(stakes.owner(saved))):
            note(saved, rating, profile)
            if not (count := count + 1) % _RATED_A_REPORT:
                report()
    if count % _RATED_A_REPORT:
        report()
