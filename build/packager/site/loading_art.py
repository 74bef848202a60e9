"""The loading screen's pictures: the logo and a row of Code, from the game's own layout, sprites and font."""

import io
import os
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from packager.site.fonts import font_files
from packager.sources import ASSETS

if TYPE_CHECKING:
    from game.ui.box import Box
    from game.ui.nodes import Node
    from game.ui.text import Text
    from game.ui.theme import Colour

GUESS, CLUE = "1234", "oo*."
ROW_SIZE = (300, 56)


def slots() -> dict[str, str]:
    """For the page's template."""
    return {
        "logo": _sprite("logo", 'role="img" aria-label="Pegs &amp; Pins"'),
        "row": _row(),
        "full": _use("dot-full"),
        "open": _use("dot-open"),
    }


def row_nodes() -> "list[Node]":
    # Only a build that is not in the cache pays for pygame.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.games.code.clues import Turn
    from game.games.code.screens import art
    from game.ui.box import Box
    from game.ui.screen import Screen
    from game.ui.theme import DARK

    screen = Screen(Box(0, 0, *ROW_SIZE), True, DARK)
    lane = art.lane_in(screen.area, len(GUESS), "counts", numbered=False)
    screen.nodes += (node for node in art.empty_lane("row", lane) if ":hole" not in node.id)
    art.turn(screen, "row", lane, Turn(GUESS, CLUE), "numbers")
    return screen.nodes


def _row() -> str:
    nodes = row_nodes()
    from game.ui.looks import Patch, Sprite
    from game.ui.text import Text

    symbols, shapes = {}, []
    for node in nodes:
        look = node.look
        if isinstance(look, Sprite):
            symbols[look.name] = _sprite(look.name, f'id="art-{look.name}"', "symbol")
            shapes.append(f'<use href="#art-{look.name}" {_place(node.box)}/>')
        elif isinstance(look, Patch):
            shapes.append(f'<rect {_place(node.box)} rx="{look.radius}" fill="{_hex(look.colour)}"/>')
        elif isinstance(look, Text):
            shapes.append(_digit(look, node.box))
    return _picture(ROW_SIZE, [*symbols.values(), *shapes])


def _use(name: str) -> str:
    return _picture((100, 100), [f'<use href="#art-{name}"/>'])


def _picture(size: tuple[int, int], parts: Iterable[str]) -> str:
    return f'<svg viewBox="0 0 {size[0]} {size[1]}" aria-hidden="true">{"".join(parts)}</svg>'


def _sprite(name: str, attributes: str, tag: str = "svg") -> str:
    source = (ASSETS / "sprites" / f"{name}.svg").read_text(encoding="utf-8")
    (view_box, body), *_ = re.findall(r'(?s)<svg[^>]*(viewBox="[^"]*")[^>]*>(.*)</svg>', source)
    # All sprites call their gradients alike, and here they share one document.
    body = re.sub(r'(\bid="|url\(#)', rf"\1{name}-", body).replace("\n", "")
    return f"<{tag} {attributes} {view_box}>{body}</{tag}>"


def _digit(text: "Text", box: "Box") -> str:
    """As an outline, since the game's font has not arrived yet."""
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.ttLib import TTFont

    font = TTFont(io.BytesIO(font_files()["bold.ttf"]))
    name, glyphs = font.getBestCmap()[ord(text.text)], font.getGlyphSet()
    pen = SVGPathPen(glyphs, lambda number: str(round(number)))
    glyphs[name].draw(pen)
    scale, (x, y) = text.size / font["head"].unitsPerEm, box.centre
    left, baseline = x - glyphs[name].width * scale / 2, y + font["OS/2"].sCapHeight * scale / 2
    transform = f"matrix({scale:.4f} 0 0 {-scale:.4f} {left:.1f} {baseline:.1f})"
    return f'<path d="{pen.getCommands()}" transform="{transform}" fill="{_hex(text.colour)}"/>'


def _place(box: "Box") -> str:
    return f'x="{box.x:.1f}" y="{box.y:.1f}" width="{box.w:.1f}" height="{box.h:.1f}"'


def _hex(colour: "Colour") -> str:
    return f"#{bytes(colour).hex()}"
