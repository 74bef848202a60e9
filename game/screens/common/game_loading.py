"""Finds a game's pictures and screens in its folder. Each is imported when it is first needed."""

from functools import partial
from importlib import import_module
from types import ModuleType

from game.core.game import Choices, Game
from game.ui.screen import Drawing


def screens_module(game: Game, name: str) -> ModuleType:
    folder = type(game).__module__.rpartition(".")[0]
    return import_module(f"{folder}.screens.{name}")


def cover_of(game: Game, choices: Choices) -> Drawing:
    return partial(screens_module(game, "cover").draw_cover, choices=choices)


def emblem_of(game: Game) -> Drawing:
    """For where a cover would be too small. Only a game with trails or a par needs one."""
    emblem: Drawing = screens_module(game, "cover").draw_emblem
    return emblem
