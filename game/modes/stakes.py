"""Whether a match counts, for whom and toward what. Nothing else decides that."""

from typing import NamedTuple

from game.core.game import Traits
from game.core.text.translation import tr
from game.play.saved import Kind, SavedMatch
from game.storage.collections.results import MEDALS, STARS, STATISTICS


class Stakes(NamedTuple):
    toward: str  # One of results.PRIZES, or nothing if it leaves no result.
    tag: str  # A board shows this before the first guess.
    why: str = ""
    stays: bool = False  # And after it, since the match may have begun in the middle.

    @property
    def words(self) -> str:
        return f"{self.tag}. {self.why}".rstrip()


def owner(saved: SavedMatch) -> int:
    """The player whose result it is."""
    red, blue = saved.record.match.players
    if saved.remote_outcome:
        return saved.remote_outcome.seat
    return saved.own_seat if bool(red.computer) == bool(blue.computer) else int(bool(red.computer))


def of_match(saved: SavedMatch) -> Stakes:
    match, player = saved.record.match, owner(saved)
    if saved.kind in (Kind.DAILY, Kind.CHALLENGE) and not saved.imported:
        return Stakes("", tr("First try counts"))
    is_own = not saved.imported and not match.players[player].computer
    if saved.kind not in (Kind.MATCH, Kind.REMOTE) or not is_own or match.traits.practice_only:
        return Stakes("", tr("Not counted"), stays=True)
    if saved.remote_outcome:
        return Stakes(STATISTICS, tr("Counts in your statistics"))
    if not match.players[1 - player].computer:
        return Stakes(STATISTICS, tr("Counts for Blue") if player else tr("Counts for Red"))
    if match.gave_up:
        return _no_medals(tr("It was given up."))
    if saved.from_file:
        return _no_medals(tr("It came from a file, and counts only in your statistics."))._replace(stays=True)
    return against_the_computer(match.traits)


def against_the_computer(traits: Traits) -> Stakes:
    if traits.is_small:
        return Stakes(STARS, tr("For stars"), tr("Small boards have stars in place of medals."))
    if not traits.is_even:
        return _no_medals(tr("They need an even number of games."))
    return Stakes(MEDALS, tr("For medals"))


def given_up(saved: SavedMatch) -> SavedMatch | None:
    """As it ends if another match takes its place. None if nothing is at stake in it yet."""
    match, player = saved.record.match, owner(saved)
    is_in_a_run = of_match(saved).toward and match.players[1 - player].computer and match.steps
    if not is_in_a_run and saved.kind is not Kind.DAILY:
        return None
    return saved._replace(
        record=saved.record._replace(match=match._replace(gave_up=(player,))),
        progress=saved.progress.cleared(saved.progress.stage),
    )


def _no_medals(why: str) -> Stakes:
    return Stakes(STATISTICS, tr("No medals"), why)
