"""The scenes that the title leads to. The title imports this only when one is asked for."""

from collections.abc import Callable

from game.screens.daily.daily import Daily
from game.screens.friends.friend import FriendDoor
from game.screens.puzzles.path import Puzzles
from game.screens.services import Services
from game.screens.settings.settings import SettingsScene
from game.screens.statistics.statistics import Statistics
from game.ui.screen import Scene

MENUS: dict[str, Callable[[Services], Scene]] = {
    "puzzles": Puzzles,
    "daily": Daily,
    "friend": FriendDoor,
    "statistics": Statistics,
    "settings": SettingsScene,
}
