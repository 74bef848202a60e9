"""The parts of the game that most visits never fetch."""

import re

from packager.inputs import pins
from packager.inputs.node import npm_package
from packager.trees import Tree

ON_DEMAND = ("remote", "plain")  # For play on two devices, and for a browser that the snapshot does not fit.
_REMOTE_FOLDERS = ("game/remote/", "game/screens/remote/")
_REMOTE_LIBRARIES = {"secp256k1": (pins.SECP256K1, "index.js"), "leanQr": (pins.LEAN_QR, "nano.mjs")}
_REMOTE_SCRIPTS = ("remote/keys.js", "remote/wire.js")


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
