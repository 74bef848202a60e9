"""A match that no statistic counts: another try from a move of the review, or at a daily puzzle."""

from game.core.host import Host
from game.core.match import Match, Players
from game.core.record import Record
from game.core.text.translation import tr
from game.modes import daily
from game.modes.ending import Ending
from game.modes.match import duel_ending
from game.modes.mode import Mode
from game.play.saved import Kind, SavedMatch, begin
from game.storage.profile import Profile


class PracticeMode(Mode):
    kind = Kind.PRACTICE

    def title(self) -> str:
        return tr("Practice")

    def caption(self, saved: SavedMatch) -> str:
        number = daily.is_of_its_date(saved) and daily.number(saved.date)
        return tr("Practice #{number}", number=number) if number else self.title()

    def introduces(self, profile: Profile) -> bool:
        """A shared link may lead a newcomer to a past day."""
        return daily.DailyMode().introduces(profile)

    def has_opponent(self, match: Match) -> bool:
        return not daily.is_puzzle(match)

    def ending(self, saved: SavedMatch, profile: Profile, host: Host) -> Ending:
        if self.has_opponent(saved.record.match):
            return duel_ending(saved, self.view(saved), host)
        return daily.against_par(saved, counts=False)


def going_on(saved: SavedMatch, record: Record, players: Players, host: Host) -> SavedMatch:
    """From that point of another match."""
    record = record._replace(match=record.match._replace(players=players), extras={})
    return begin(record, Kind.PRACTICE, host, saved.own_secret)._replace(own_seat=saved.own_seat)
