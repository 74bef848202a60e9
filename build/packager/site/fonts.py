"""The game's two weights of Source Sans Pro, cut to the letters that it can show."""

import io
from importlib.resources import files
from pathlib import Path

from game.core.text.translation import LETTERS
from packager.inputs.cache import cached_folder
from packager.trees import Tree, digest, read_tree, write_tree

WEIGHTS = {"regular.ttf": "SourceSansPro-Regular.ttf", "bold.ttf": "SourceSansPro-Semibold.ttf"}


def font_files() -> Tree:
    originals = {name: _packaged(source) for name, source in WEIGHTS.items()}
    letters = "".join(sorted(LETTERS)).encode()
    name = digest({**originals, "recipe": Path(__file__).read_bytes(), "letters": letters})

    def fill(folder: Path) -> None:
        write_tree({name: _subset(font) for name, font in originals.items()}, folder)

    return read_tree(cached_folder(f"fonts/{name}", fill))


def font_licence() -> bytes:
    return _packaged("LICENSE.txt")


def _packaged(name: str) -> bytes:
    return (files("font_source_sans_pro") / "files" / name).read_bytes()


def _subset(original: bytes) -> bytes:
    from fontTools import subset
    from fontTools.ttLib import TTFont

    font = TTFont(io.BytesIO(original), recalcTimestamp=False)
    options = subset.Options(notdef_outline=True, layout_features=["kern"], legacy_kern=True, name_IDs=[0])
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(LETTERS))
    subsetter.subset(font)
    # The licence reserves the name Source for the unchanged font.
    font["name"].setName("Pegs and Pins Sans", 1, 3, 1, 0x409)
    cut = io.BytesIO()
    font.save(cut)
    return cut.getvalue()
