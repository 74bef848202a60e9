"""The scenes that the title leads to. The title imports this only when one is asked for."""

from game.scenes.challenges import Challenges
from game.scenes.context import Context
from game.scenes.daily import Daily
from game.scenes.learn import Learn
from game.scenes.preferences import Preferences
from game.scenes.scene import Scene
from game.scenes.set_up import SetUp
from game.scenes.statistics import Statistics

_SCENES = {
    "learn": Learn,
    "daily": Daily,
    "challenge": Challenges,
    "statistics": Statistics,
    "settings": Preferences,
}


def scene(context: Context, name: str) -> Scene:
    return _SCENES[name](context) if name in _SCENES else SetUp(context, name)
