"""Brings the translations up to date with the game's source: `python -m packager.catalogs`."""

import ast
import io
import re
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from game.core.text.translation import LANGUAGES
from packager.sources import ASSETS, GAME

TRANSLATED = [language for language in LANGUAGES if language != "en"]
_MARKERS = {"tr", "Phrase", "Refusal", "Contradiction", "TooNew"}
_COMMANDS = r"cli/|games/\w+/terminal"  # They speak English only.
# Babel's own header would add dates, and blanks for a translator's name and address.
_HEADER = r"""# Pegs & Pins in {name}. Model-made, and not reviewed by a native speaker.
msgid ""
msgstr ""
"Language: {language}\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


def catalog_path(language: str) -> Path:
    return ASSETS / "translations" / f"{language}.po"


def marked(source: str) -> list[str]:
    """Babel's own extractor misses a call inside an f-string on Python 3.11."""
    found = []
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name(marker), [ast.Constant(str(english)), *_]) if marker in _MARKERS:
                found.append((node.lineno, node.col_offset, english))
    return [english for _, _, english in sorted(found)]


def source_strings(package: Path = GAME) -> dict[str, list[str]]:
    """Each English string and the files that use it, in the order of the source."""
    strings: dict[str, list[str]] = {}
    names = (path.relative_to(package).as_posix() for path in package.rglob("*.py"))
    for name in sorted(name for name in names if not re.match(_COMMANDS, name)):
        for english in dict.fromkeys(marked((package / name).read_text(encoding="utf-8"))):
            strings.setdefault(english, []).append(f"{package.name}/{name}")
    return strings


def updated(old: bytes, language: str, strings: dict[str, list[str]]) -> bytes:
    """The catalog with exactly these strings. Those that it had keep their translations and comments."""
    known, catalog = read_po(io.BytesIO(old), abort_invalid=True), Catalog()
    for english, files in strings.items():
        message = catalog.add(english, locations=[(name, 0) for name in files])
        # Babel takes "{share}% of" for a printf format.
        message.flags.discard("python-format")
        if earlier := known.get(english):
            message.string, message.user_comments = earlier.string, earlier.user_comments
            message.flags |= earlier.flags & {"fuzzy"}
    body = io.BytesIO()
    write_po(body, catalog, width=110, omit_header=True, include_lineno=False)
    header = _HEADER.format(name=LANGUAGES[language], language=language)
    return header.encode() + body.getvalue().rstrip() + b"\n"


def main() -> None:
    strings = source_strings()
    for language in TRANSLATED:
        path = catalog_path(language)
        catalog = updated(path.read_bytes() if path.exists() else b"", language, strings)
        path.write_bytes(catalog)
        missing = sum(not message.string for message in read_po(io.BytesIO(catalog)))
        print(f"{path.name}: {len(strings)} strings, {missing} to translate")


if __name__ == "__main__":
    main()
