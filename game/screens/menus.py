"""The scenes that the title leads to. The title imports this only when one is asked for."""

from collections.abc import Callable

from game.screens.challenges import Challenges
from game.screens.daily import Daily
from game.screens.friend import Friend
from game.screens.learn import Learn
from game.screens.preferences import Preferences
from game.screens.puzzles.hub import Puzzles
from game.screens.services import Services
from game.screens.statistics import Statistics
from game.ui.scene import Scene

MENUS: dict[str, Callable[[Services], Scene]] = {
    "learn": Learn,
    "puzzles": Puzzles,
    "daily": Daily,
    "friend": Friend,
    "challenge": Challenges,
    "statistics": Statistics,
    "settings": Preferences,
}
