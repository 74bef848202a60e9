"""A size of Mass in the player's language."""

from game.core.words import tr
from game.mass.size import PRESETS, Size


def name(size: Size) -> str:
    names = (tr("Junior"), tr("Standard"), tr("Large"))
    return names[PRESETS.index(size)] if size in PRESETS else measures(size)


def measures(size: Size) -> str:
    return tr("{side} × {side}, masses of {bar}", side=size.side, bar=size.bar)


def in_full(size: Size) -> str:
    return f"{name(size)}: {measures(size)}" if size in PRESETS else measures(size)
