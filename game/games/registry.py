"""The list of games. It is the only shared file that names one."""

from importlib import import_module

from game.core.game import Game

FOLDERS = ("code", "mass")

GAMES: tuple[Game, ...] = tuple(import_module(f"game.games.{name}.game").GAME for name in FOLDERS)
