"""The scenes that the title leads to. The title imports this only when one is asked for."""

from game.screens.challenges import Challenges
from game.screens.context import Context
from game.screens.daily import Daily
from game.screens.learn import Learn
from game.screens.preferences import Preferences
from game.screens.scene import Scene
from game.screens.set_up import SetUp
from game.screens.statistics import Statistics

_SCENES = {
    "learn": Learn,
    "daily": Daily,
    "challenge": Challenges,
    "statistics": Statistics,
    "settings": Preferences,
}


def scene(context: Context, name: str) -> Scene:
    return _SCENES[name](context) if name in _SCENES else SetUp(context, name)
