"""A short guided game."""

from game.core.game import HIDER, Game
from game.core.host import Host
from game.core.match import SEAT_NAMES, Player
from game.core.record import solo_record
from game.core.text.translation import tr
from game.modes.ending import Ending, Offer
from game.modes.practice import PracticeMode
from game.modes.solo import SoloMode, cost_figure
from game.play import names
from game.play.saved import Kind, SavedMatch, begin
from game.storage.collections.puzzles import SOLVED, SOLVED_PUZZLES
from game.storage.profile import Profile


class LessonMode(SoloMode):
    kind = Kind.LESSON
    guided = True
    joins_past = False

    def title(self) -> str:
        return tr("Guided game")

    def slot(self, saved: SavedMatch) -> str:
        return PracticeMode().slot(saved)

    def score(self, saved: SavedMatch, profile: Profile) -> None:
        if saved.record.match.over:
            profile.store.add(SOLVED_PUZZLES, identity(saved.record.match.game), SOLVED)

    def ending(self, saved: SavedMatch, profile: Profile, host: Host) -> Ending:
        match, note = saved.record.match, tr("That is all there is to it. In a match, you hide a secret too.")
        offer = Offer(
            "play", tr("Play {game}", game=match.game.title()), lambda exits: exits.play(match.game)
        )
        return Ending([], [cost_figure(match)], [offer], note)


def identity(game: Game) -> str:
    """What it is ticked off by, as a stop of the path."""
    return f"{game.name}-guided"


def new_lesson(game: Game, name: str, host: Host) -> SavedMatch:
    record = solo_record(game, game.lesson(), names.person(name), Player(SEAT_NAMES[HIDER], "easy"))
    return begin(record, Kind.LESSON, host)
