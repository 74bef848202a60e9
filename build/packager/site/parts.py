"""The game's files in the order that a first visit needs them."""

from game.core.text.translation import LANGUAGES
from packager.trees import Tree

_TITLE_FOLDERS = ("game/assets/fonts/", "game/assets/sprites/", "game/assets/textures/")
_CATALOGUE = "game/assets/translations/{}.mo"
TRANSLATED = [language for language in LANGUAGES if language != "en"]


def split(game: Tree) -> dict[str, Tree]:
    """What the title is drawn with, each language, and the rest of the game."""
    parts = {
        "art": {name: content for name, content in game.items() if name.startswith(_TITLE_FOLDERS)},
        **{language: {(name := _CATALOGUE.format(language)): game[name]} for language in TRANSLATED},
    }
    taken = {name for part in parts.values() for name in part}
    return {**parts, "game": {name: content for name, content in game.items() if name not in taken}}


def stages(roles: list[str]) -> dict[str, list[str]]:
    """With no snapshot, even the title needs the bytecode. The part for two devices is in no stage."""
    rest = ["library", "game"] if "snapshot" in roles else []
    first = [role for role in roles if role not in (*rest, *TRANSLATED, "remote")]
    return {"first": first, "rest": rest, "languages": TRANSLATED}
