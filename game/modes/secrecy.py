"""The secrets that no screen may show yet, since the player may still play for them."""

from game.core.record import Secrets
from game.modes import daily
from game.modes.registry import mode_of
from game.play.saved import SavedMatch
from game.play.view import View
from game.storage.profile import Profile


def would_spoil(saved: SavedMatch, profile: Profile, today: str) -> bool:
    """Whether to open this match would give away the secret of a try that has not ended."""
    mode, match = mode_of(saved.kind), saved.record.match
    if profile.seal(saved):
        return False  # It is that try.
    if daily.is_of_its_date(saved):
        return daily.is_open(match.game, saved.date, profile, today)
    is_going_on = match.over and not saved.progress.correction and profile.unfinished_by_id(saved.id)
    return bool(is_going_on and (mode.seal(saved) or mode.view(saved).covered))


def is_covered(saved: SavedMatch, view: View, profile: Profile) -> bool:
    """Of a finished match, whether a correction could bring its last secret back into play."""
    return view.covered and profile.may_correct(saved)


def to_show(saved: SavedMatch, view: View, profile: Profile) -> list[Secrets]:
    """By player."""
    covered = (view.asker, view.progress.stage) if is_covered(saved, view, profile) else None
    return [
        {stage: secret for stage, secret in own.items() if (player, stage) != covered}
        for player, own in enumerate(saved.record.secrets)
    ]


def uncover(saved: SavedMatch, profile: Profile) -> None:
    """The answers of that finished match stand from now on."""
    profile.add_to_past(saved._replace(progress=saved.progress._replace(uncovered=saved.progress.stage + 1)))
