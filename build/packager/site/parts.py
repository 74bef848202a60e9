"""The game's files in the order that a visit needs them."""

import re

from game.core.text.translation import LANGUAGES
from packager.inputs import pins
from packager.inputs.node import npm_package
from packager.trees import Tree

_TITLE_FOLDERS = ("game/assets/fonts/", "game/assets/sprites/", "game/assets/textures/")
_CATALOGUE = "game/assets/translations/{}.mo"
TRANSLATED = [language for language in LANGUAGES if language != "en"]
_REMOTE_FOLDERS = ("game/remote/", "game/screens/remote/")
_REMOTE_LIBRARIES = {"secp256k1": (pins.SECP256K1, "index.js"), "leanQr": (pins.LEAN_QR, "nano.mjs")}
_REMOTE_SCRIPTS = ("remote/keys.js", "remote/wire.js")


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


def split_remote(game: Tree, web: Tree) -> tuple[Tree, Tree]:
    """What the page starts with, and the part that it fetches only for play on two devices."""
    part = {name: content for name, content in game.items() if name.startswith(_REMOTE_FOLDERS)}
    libraries = (
        _as_constant(name, (npm_package(pin) / file).read_text(encoding="utf-8"))
        for name, (pin, file) in _REMOTE_LIBRARIES.items()
    )
    script = "\n".join(['"use strict";', *libraries, *(web[name].decode() for name in _REMOTE_SCRIPTS)])
    return {name: game[name] for name in game if name not in part}, {**part, "wire.js": script.encode()}


def _as_constant(name: str, module: str) -> str:
    """The page's policy lets it evaluate a script, but not import one. Each library ends with its exports."""
    *_, last = re.finditer(r"export ?\{([^}]*)\};", module)
    exports = re.sub(r"([\w$]+) as (\w+)", r"\2: \1", last[1])
    body = re.sub(r"(?m)^export ", "", module[: last.start()])
    return f"const {name} = (() => {{\n{body}\nreturn {{{exports}}};\n}})();"
