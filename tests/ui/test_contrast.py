"""Every text against the pixels that really lie behind it."""

import pygame
import pytest

from game.ui.painter import MainDisplay, Painter
from game.ui.text import Text
from tests.players import FRAME, PHONE, Person
from tests.tour import tour


def luminance(colour):
    linear = [part / 3294.6 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def faint_texts(app, painter):
    # A shadow is no text, a crossed-off peg is dimmed on purpose, and a leaving shield is not there at rest.
    crossed = {node.id.split(":")[0] for node in app.screen.nodes if node.id.endswith(":shade")}
    texts = [node for node in app.screen.nodes if isinstance(node.look, Text) and node.look.text]
    painter.prepare(app.viewport.pixels, 1, app.zoom, app.screen.theme)
    painter.show([node for node in app.screen.nodes if not isinstance(node.look, Text)], 0, animate=False)
    painter.paint(0)
    for node in texts:
        if node.id == "logo:shadow" or node.id.split("=")[0] in crossed or ":leaving" in node.id:
            continue
        x, y, w, h = (round(side * app.zoom) for side in node.box)
        inked = node.look.render(w, h, app.zoom).bounds.move(x, y)
        behind = pygame.transform.average_color(pygame.display.get_surface(), inked.inflate(0, -inked.h // 2))
        if (ratio := contrast(node.look.colour, behind)) < 4.5:
            yield f"{node.id}: {ratio:.1f}"


@pytest.mark.parametrize(("size", "dark"), [(PHONE, True), (PHONE, False), (FRAME, True), (FRAME, False)])
def test_all_text_has_a_contrast_of_4_5(size, dark):
    person = Person(size, dark=dark, pace="instant")
    found = set()
    for _ in tour(person):
        found |= set(faint_texts(person.app, Painter(MainDisplay())))
    assert sorted(found) == []
