"""What makes the site installable: its manifest and icons."""

import json

from packager.errors import BuildError
from packager.sources import ASSETS
from packager.trees import Tree

_ICONS = {
    "icon-192.png": (192, "any"),
    "icon-512.png": (512, "any"),
    "icon-maskable-512.png": (512, "maskable"),
}


def web_app_files() -> Tree:
    manifest = {
        "name": "Pegs & Pins",
        "short_name": "Pegs & Pins",
        "description": "Two deduction board games, Code and Mass.",
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": "#0b241f",
        "theme_color": "#17453a",
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for name, (size, purpose) in _ICONS.items()
        ],
    }
    icons = {name: _icon(name) for name in _ICONS}
    return {
        "manifest.json": json.dumps(manifest, indent=1).encode(),
        "favicon.png": _icon("icon-32.png"),
        **icons,
    }


def _icon(name: str) -> bytes:
    try:
        return (ASSETS / "icons" / name).read_bytes()
    except FileNotFoundError:
        raise BuildError(f"assets/icons/{name} is missing. `pegs-and-pins pictures` makes it.") from None
