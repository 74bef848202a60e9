"""Where the assets are."""

import os

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
# A wheel and the page carry the assets inside the package; a checkout has them beside it.
_PACKED = os.path.join(_PACKAGE, "assets")
ASSETS = _PACKED if os.path.isdir(_PACKED) else os.path.join(os.path.dirname(_PACKAGE), "assets")


def asset(*parts: str) -> str:
    return os.path.join(ASSETS, *parts)
