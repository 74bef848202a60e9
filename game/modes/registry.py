"""The list of modes. Each is imported when a match first needs it, so that the title comes up sooner."""

from typing import TYPE_CHECKING

from game.play.saved import Kind

if TYPE_CHECKING:
    from game.modes.mode import Mode


def mode_of(kind: Kind) -> "Mode":
    match kind:
        case Kind.MATCH:
            from game.modes.match import MatchMode

            return MatchMode()
        case Kind.PRACTICE:
            from game.modes.practice import PracticeMode

            return PracticeMode()
        case Kind.DAILY:
            from game.modes.daily import DailyMode

            return DailyMode()
        case Kind.CHALLENGE:
            from game.modes.challenge import ChallengeMode

            return ChallengeMode()
        case Kind.LESSON:
            from game.modes.lesson import LessonMode

            return LessonMode()
        case Kind.REMOTE:
            from game.modes.remote import RemoteMode

            return RemoteMode()
