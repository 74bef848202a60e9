"""A match that no statistic counts: another try from a move of the review, or at a daily puzzle."""

from game.core.host import Host
from game.core.rules import Step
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


def from_step(saved: SavedMatch, step: Step, people: tuple[int, ...], host: Host) -> SavedMatch:
    record = saved.record.before(step)
    # A friend who sent a challenge is not here to take the device.
    red, blue = (
        player if seat in people else player._replace(computer=player.computer or "master")
        for seat, player in enumerate(record.match.players)
    )
    record = record._replace(match=record.match._replace(players=(red, blue)))
    return begin(record, Kind.PRACTICE, host, saved.own_secret)
