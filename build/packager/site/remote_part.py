"""The part of the game that plays on two devices. The page fetches it only when a player asks for that."""

import re

from packager.inputs import pins
from packager.inputs.node import npm_package
from packager.trees import Tree

_FOLDERS = ("game/remote/", "game/screens/remote/")
_LIBRARIES = {"secp256k1": (pins.SECP256K1, "index.js"), "leanQr": (pins.LEAN_QR, "nano.mjs")}
_OWN_SCRIPTS = ("remote/keys.js", "remote/wire.js")


def split(game: Tree, web: Tree) -> tuple[Tree, Tree]:
    """What the page starts with, and this part."""
    part = {name: content for name, content in game.items() if name.startswith(_FOLDERS)}
    libraries = (
        _as_constant(name, (npm_package(pin) / file).read_text(encoding="utf-8"))
        for name, (pin, file) in _LIBRARIES.items()
    )
    script = "\n".join(['"use strict";', *libraries, *(web[name].decode() for name in _OWN_SCRIPTS)])
    return {name: game[name] for name in game if name not in part}, {**part, "wire.js": script.encode()}


def _as_constant(name: str, module: str) -> str:
    """The page's policy lets it evaluate a script, but not import one. Each library ends with its exports."""
    *_, last = re.finditer(r"export ?\{([^}]*)\};", module)
    exports = re.sub(r"([\w$]+) as (\w+)", r"\2: \1", last[1])
    body = re.sub(r"(?m)^export ", "", module[: last.start()])
    return f"const {name} = (() => {{\n{body}\nreturn {{{exports}}};\n}})();"
