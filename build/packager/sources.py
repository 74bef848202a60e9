"""Where the project's own files are, in a checkout and in an installed wheel."""

from pathlib import Path

import game
from game.core import host

GAME = Path(game.__file__).parent
WEB = GAME / "host" / "web"
ASSETS = Path(host.ASSETS)
PACKAGER = Path(__file__).parent
CHECKOUT = None if (PACKAGER / "index.html").exists() else GAME.parent
TEMPLATE = (CHECKOUT or PACKAGER) / "index.html"
LICENCE = (CHECKOUT or PACKAGER) / "LICENSE"
