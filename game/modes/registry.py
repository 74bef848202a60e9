"""The list of modes."""

from game.modes.challenge import ChallengeMode
from game.modes.daily import DailyMode
from game.modes.lesson import LessonMode
from game.modes.match import MatchMode
from game.modes.mode import Mode
from game.modes.practice import PracticeMode
from game.play.saved import Kind

MODES: dict[Kind, Mode] = {
    mode.kind: mode for mode in (MatchMode(), DailyMode(), ChallengeMode(), PracticeMode(), LessonMode())
}
