"""A side's match as an ordinary save, which the table, the title and the past matches can all take."""

from game.core.record import Record
from game.play.saved import Kind, Progress, SavedMatch
from game.remote.local_peer import LocalPeer
from game.storage import identity


def match_id(peer: LocalPeer) -> str:
    return f"r{identity.digest(peer.room.private_key)}-{peer.room.own.number}"


def projected(peer: LocalPeer, before: SavedMatch | None, today: str) -> SavedMatch:
    """What is on the table besides the moves is taken from the save before."""
    match, seat, asked = peer.match, peer.seat, peer.referee.asked
    if not before or before.id != match_id(peer):
        before = SavedMatch(Record(match), Progress(0), Kind.REMOTE, match_id(peer), today, 0, 0)
    may_hide = peer.room.is_seated and not match.over and not peer.has_hidden
    while may_hide and match.turn != seat:  # The player need not wait for the friend to hide.
        match = match.after_hiding()
    progress, own = before.progress, peer.own_secrets
    is_guessing = asked is not None and match.turn == seat and not match.over
    has_begun = match.current.steps or is_guessing or match.stage in own or match.over
    if (stage := match.stage if has_begun else max(progress.stage, match.stage - 1)) != progress.stage:
        progress = Progress(stage, aids=progress.aids, helped=progress.helped)
    progress = progress._replace(
        asked=asked if is_guessing else None,
        helped=progress.helped or peer.room.own.log.helped,
        draft=None if match.over else progress.draft,
    )
    theirs = dict(peer.referee.secrets[1 - seat])
    record = Record(match, (theirs, own) if seat else (own, theirs))
    return before._replace(record=record, progress=progress, remote_outcome=peer.remote_outcome)
