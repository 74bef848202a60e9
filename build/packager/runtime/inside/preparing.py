"""Runs in the page's own Python at build time, with the game imported. The snapshot is taken after it."""

import gc
import gettext  # noqa: F401
import json
import struct  # noqa: F401
import sys

from game.core.text.translation import first_known
from game.games.registry import GAMES
from game.modes import secrecy  # noqa: F401
from game.modes.registry import mode_of
from game.play.saved import Kind
from game.screens.common.game_loading import cover_of, screens_module
from game.screens.match import driver  # noqa: F401
from game.storage.collections.settings import defaults
from game.ui.box import Box
from game.ui.screen import Screen
from game.ui.theme import DARK


def prepare():
    """Answers with each imported module and its file."""
    # Most players begin with the first game. The other is imported while the title waits.
    mode_of(Kind.MATCH)
    screens_module(GAMES[0], "game_screens")
    work_ahead()
    sys.path_importer_cache.clear()
    imported = {name: getattr(module, "__file__", None) for name, module in sys.modules.items()}
    # Opening the display would search for it, to load an icon that we do not ship.
    sys.modules["pygame.pkgdata"] = None
    answer = json.dumps(imported)
    sys._clear_internal_caches()
    gc.collect()
    # What is alive now stays so, and later collections need not walk through it.
    gc.freeze()
    return answer


def work_ahead():
    """The patterns and tables that every title needs. It may open no file, since no page has it open."""
    first_known(["en"])
    box = Box(0, 0, 300, 300)
    for game in GAMES:
        cover_of(game, defaults([game]).choices)(Screen(box, False, DARK), "cover", box)
