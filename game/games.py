"""The list of games. It is the only shared file that names one."""

from game.code import entry as code
from game.mass import entry as mass

ENTRIES = (code.ENTRY, mass.ENTRY)
GAMES = tuple(entry.game for entry in ENTRIES)
