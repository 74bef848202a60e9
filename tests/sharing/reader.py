"""Reads a text as the game does on a desktop."""

import html

from game.games.registry import GAMES
from game.sharing import reading


def read(text):
    return reading.read(text, GAMES, html.unescape)
