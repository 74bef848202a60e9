"""A match that no statistic counts: another try from a move of the review, or at a daily puzzle."""

from game.core.host import Host
from game.core.match import Players
from game.core.record import Record
from game.core.words import tr
from game.modes.ending import Ending
from game.modes.match import points_ending
from game.modes.mode import Mode
from game.play.saved import Kind, SavedMatch, begin
from game.storage.profile import Profile


class PracticeMode(Mode):
    kind = Kind.PRACTICE

    def title(self) -> str:
        return tr("Practice")

    def ending(self, saved: SavedMatch, par: int | None, profile: Profile, host: Host) -> Ending:
        return points_ending(saved, self.view(saved), host, tr("Not counted"))


def from_record(record: Record, players: Players, own_secret: bool, host: Host) -> SavedMatch:
    record = record._replace(match=record.match._replace(players=players), extras={})
    return begin(record, Kind.PRACTICE, host, own_secret)
