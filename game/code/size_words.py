"""A size of Code in the player's language."""

from game.code.size import PRESETS, Size
from game.core.words import tr


def name(size: Size) -> str:
    names = (tr("Junior"), tr("Standard"), tr("Classic"), tr("Digits"), tr("Expert"))
    return names[PRESETS.index(size)] if size in PRESETS else measures(size)


def measures(size: Size) -> str:
    if size.repeats:
        return tr("{places} of {symbols} with repeats", places=size.places, symbols=size.symbols)
    return tr("{places} different of {symbols}", places=size.places, symbols=size.symbols)


def in_full(size: Size) -> str:
    return f"{name(size)}: {measures(size)}" if size in PRESETS else measures(size)
