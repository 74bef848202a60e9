"""The notices and licence texts of all that a bundle carries."""

import json
from pathlib import Path

from packager.inputs import pins
from packager.inputs.node import npm_package
from packager.site.fonts import font_licence
from packager.site.source_archive import SOURCE_ZIP
from packager.sources import LICENCE
from packager.trees import Tree
from packager.wheel.choice import version_of
from packager.wheel.compiling import is_our_own

# By their names in the SPDX list.
_TEXTS = """LGPL-2.1-only MPL-2.0 Python-2.0.1 Zlib FTL MIT NCSA BSD-2-Clause BSD-3-Clause bzip2-1.0.6 dtoa
    SunPro Unicode-3.0 Apache-2.0 ISC"""
_TEXTS_FOR_OTHER_WHEELS = "MIT-Modern-Variant IJG libpng-2.0 Artistic-1.0-Perl"


def licences(wheel: Tree) -> bytes:
    ours = is_our_own(wheel)
    facts = {"pins": pins, "pygame": version_of(wheel), "archive": SOURCE_ZIP}
    of_wheel = _beside("notices-own-wheel.txt" if ours else "notices-other-wheel.txt").format(**facts)
    sections = {
        "Pegs & Pins": LICENCE.read_text(encoding="utf-8"),
        "Other works in this bundle": _beside("notices.txt").format(**facts, wheel=of_wheel.strip()),
        "OFL-1.1": font_licence().decode("utf-8-sig"),
        **_listed(_TEXTS),
        # npm's copy of the list has no exceptions.
        "LLVM-exception": _beside("LLVM-exception.txt"),
        **({} if ours else _listed(_TEXTS_FOR_OTHER_WHEELS)),
    }
    rule = "=" * 78
    whole = "\n\n".join(f"{rule}\n{title}\n{rule}\n\n{text.strip()}" for title, text in sections.items())
    return whole.replace("\r\n", "\n").encode() + b"\n"


def _beside(name: str) -> str:
    return (Path(__file__).parent / name).read_text(encoding="utf-8")


def _listed(names: str) -> dict[str, str]:
    folder = npm_package(pins.LICENCE_TEXTS) / "licenses"
    return {name: json.loads((folder / f"{name}.json").read_bytes())["licenseText"] for name in names.split()}
