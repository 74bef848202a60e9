"""The assets as the game reads them: its own files, the fonts, and compiled translations."""

import io
import zlib
from datetime import UTC, datetime

from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from packager.errors import BuildError
from packager.site.fonts import font_files
from packager.sources import ASSETS
from packager.trees import Tree, read_tree, under


def game_assets() -> Tree:
    assets = under("fonts", font_files())
    for name, content in read_tree(ASSETS).items():
        if name.endswith(".po"):
            assets[name.removesuffix(".po") + ".mo"] = _compiled(name, content)
        elif name.endswith(".bin"):  # Brotli does better with a table that zlib has only wrapped.
            assets[name] = zlib.compress(zlib.decompress(content), 0)
        elif not name.startswith("icons/") and not name.endswith((".pot", ".mo", ".md")):
            assets[name] = content
    return assets


def _compiled(name: str, source: bytes) -> bytes:
    try:
        catalogue = read_po(io.BytesIO(source), abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise BuildError(f"assets/{name} cannot be read: {error}") from None
    # Babel would stamp the header with the time of the build.
    catalogue.creation_date = catalogue.revision_date = datetime(2000, 1, 1, tzinfo=UTC)
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    return compiled.getvalue()
