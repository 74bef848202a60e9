"""What a mode must say, with the answers that suit most."""

from game.core.host import Host
from game.core.match import Match, Player, Players
from game.core.moves import Secret
from game.core.record import Record
from game.core.text.parsing import damaged
from game.core.text.translation import tr
from game.modes.ending import Ending
from game.play import names
from game.play.saved import Kind, SavedMatch
from game.play.seats import Computer, Occupant, Person
from game.play.table import Table
from game.play.view import View
from game.storage.collections.results import ResultLine
from game.storage.profile import Profile


class Mode:
    """It keeps no state, so a board may be handed it."""

    kind: Kind
    ordinary = False  # Screens leave its name out.
    guided = False  # The board shows the next move, and why.
    joins_past = True

    def title(self) -> str:
        raise NotImplementedError

    def caption(self, saved: SavedMatch) -> str:
        """What a board or a list calls one of its matches."""
        return self.title()

    def has_opponent(self, match: Match) -> bool:
        """Whether two players face each other, and not one a puzzle."""
        return True

    def introduces(self, profile: Profile) -> bool:
        """Whether it may be somebody's first sight of the game."""
        return False

    def detail(self, saved: SavedMatch) -> str:
        """What tells an unfinished one from another of this mode."""
        return ""

    def remarks(self, saved: SavedMatch) -> list[str]:
        """What a list of finished matches adds to the outcome."""
        return remarks(saved)

    def slot(self, saved: SavedMatch) -> str:
        """Where an unfinished match is saved. Starting another in its slot replaces it."""
        return f"{self.kind.value}-{saved.record.match.game.name}"

    def fits(self, record: Record) -> bool:
        """Whether a record that was read can be a match of this mode."""
        return True

    def occupants(self, saved: SavedMatch) -> tuple[Occupant, Occupant]:
        def occupant(player: Player) -> Occupant:
            if player.computer:
                return Computer(player.computer, saved.seed, saved.hiding_seed)
            return Person(saved.own_secret and not saved.record.match.game.lays_out)

        red, blue = saved.record.match.players
        return occupant(red), occupant(blue)

    def seal(self, saved: SavedMatch) -> str:
        """For a scored secret: what a file holds in its place until the try has ended."""
        return ""

    def sealed_secret(self, saved: SavedMatch, seal: str) -> Secret | None:
        """Raises Refusal."""
        raise damaged("sealed")

    def result_of(self, saved: SavedMatch) -> ResultLine | None:
        """What the statistics count of a finished match."""
        return None

    def score(self, saved: SavedMatch, profile: Profile) -> None:
        """Called after every save, so a second call must change nothing."""

    def was_finished(self, saved: SavedMatch, profile: Profile) -> bool:
        """Whether this player has since played an unfinished match to its end."""
        return any(not ending.imported for ending in profile.endings_of(saved.id))

    def practice_players(self, saved: SavedMatch, own_name: str) -> Players:
        return saved.record.match.players

    def outcome(self, view: View) -> str:
        winner = view.match.winner
        if not self.has_opponent(view.match):
            return tr("Solved!") if winner == view.stage.guesser else tr("Not solved.")
        if winner is None:
            return tr("A draw.")
        return (
            tr("You win!") if winner == view.viewer else tr("{name} wins.", name=names.player(view, winner))
        )

    def ending(self, saved: SavedMatch, profile: Profile, host: Host) -> Ending:
        raise NotImplementedError

    def view(self, saved: SavedMatch) -> View:
        """Of a match that is only looked at."""
        return Table(saved, self.occupants(saved), keep=lambda _: None).view


def remarks(saved: SavedMatch) -> list[str]:
    marks = (
        (tr("With help"), saved.progress.helped),
        (tr("Imported"), saved.imported),
        (tr("Given up"), saved.record.match.gave_up and not saved.remote_outcome),
    )
    return [text for text, applies in marks if applies]
