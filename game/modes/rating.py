"""Rates the counted matches that have no rating yet: older ones, and those whose result was never opened."""

from game.core.appraisal import Appraisal
from game.core.thinking import Thinking
from game.modes.registry import mode_of
from game.storage import past
from game.storage.profile import Profile

_RATED_A_WRITE = 10


def catching_up(profile: Profile) -> Thinking[bool]:
    """Does a few, the latest first. Returns whether it found any."""
    unrated, ratings = {line.id for line in profile.results().lines if not line.rating}, {}
    for key in profile.saves.past.latest_first():
        if past.id_of(key) in unrated and (saved := (yield from profile.saves.past.loading(key))):
            player = mode_of(saved.kind).view(saved).viewer or 0
            if rating := (yield from Appraisal(saved.record.match).rating(player)):
                ratings[past.id_of(key)] = rating
        if len(ratings) == _RATED_A_WRITE:
            break
    if ratings:
        profile.add_ratings(ratings)
    return bool(ratings)
