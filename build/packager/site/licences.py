"""The notices and licence texts of all that a bundle carries."""

import json
from pathlib import Path

from packager.inputs import pins
from packager.inputs.node import npm_package
from packager.site.fonts import font_licence
from packager.sources import LICENCE
from packager.trees import Tree

_TEXTS = (
    "LGPL-2.1-only",
    "MPL-2.0",
    "Python-2.0.1",
    "Zlib",
    "FTL",
    "MIT",
    "NCSA",
    "BSD-2-Clause",
    "bzip2-1.0.6",
)


def licences(wheel: Tree) -> bytes:
    wheel_version = next(
        (name.split("-")[1].partition(".dist")[0] for name in wheel if ".dist-info/" in name), ""
    )
    notices = (Path(__file__).parent / "notices.txt").read_text(encoding="utf-8")
    sections = {
        "Pegs & Pins": LICENCE.read_text(encoding="utf-8"),
        "Other works in this bundle": notices.format(pins=pins, pygame=wheel_version),
        "OFL-1.1": font_licence().decode("utf-8-sig"),
    }
    for name in _TEXTS:
        text = npm_package(pins.LICENCE_TEXTS) / "licenses" / f"{name}.json"
        sections[name] = json.loads(text.read_bytes())["licenseText"]
    rule = "=" * 78
    whole = "\n\n".join(f"{rule}\n{title}\n{rule}\n\n{text.strip()}" for title, text in sections.items())
    return whole.replace("\r\n", "\n").encode() + b"\n"
