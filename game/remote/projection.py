"""A side's match as an ordinary save, which the table, the title and the past matches can all take."""

from game.core.record import Record
from game.play.saved import Kind, Progress, SavedMatch
from game.remote.local_peer import Side
from game.storage import identity


def match_id(side: Side) -> str:
    return f"r{identity.digest(side.party.private_key)}-{side.party.own.number}"


def projected(side: Side, before: SavedMatch | None, today: str) -> SavedMatch:
    """What is on the table besides the moves is taken from the save before."""
    match, seat, asked = side.match, side.seat, side.referee.asked
    if not before or before.id != match_id(side):
        before = SavedMatch(Record(match), Progress(0), Kind.REMOTE, match_id(side), today, 0, 0)
    may_hide = side.party.is_seated and not match.over and not side.has_hidden
    while may_hide and match.turn != seat:  # The player need not wait for the friend to hide.
        match = match.after_hiding()
    progress, own = before.progress, side.own_secrets
    is_guessing = asked is not None and match.turn == seat and not match.over
    has_begun = match.current.steps or is_guessing or match.stage in own or match.over
    if (stage := match.stage if has_begun else max(progress.stage, match.stage - 1)) != progress.stage:
        progress = Progress(stage, aids=progress.aids, helped=progress.helped)
    progress = progress._replace(
        asked=asked if is_guessing else None,
        helped=progress.helped or side.party.own.log.helped,
        draft=None if match.over else progress.draft,
    )
    theirs = dict(side.referee.secrets[1 - seat])
    record = Record(match, (theirs, own) if seat else (own, theirs))
    return before._replace(record=record, progress=progress, apart=side.apart)
