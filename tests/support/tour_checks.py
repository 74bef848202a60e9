"""What is checked at each stop of the tour. Each check yields its faults in words."""

import re

import numpy as np
import pygame

from game.ui.box import TOUCH
from game.ui.paint import painter
from game.ui.text import Text

SLACK = 0.6
LATE_TEXTS = ("prompt", "news", "speech")  # Their paint is a node of its own.


def painted_afresh(app, nodes):
    return painter.painted(nodes, app.viewport.pixels, app.zoom, app.screen.theme, app.viewport.density)


def stale_pixels(person):
    """Painting only what changed must give the picture that painting everything gives."""
    app, picture = person.app, person.picture()
    whole = painted_afresh(app, [*app.screen.nodes, *app.controls.marks()])
    if pygame.image.tobytes(picture, "RGB") != pygame.image.tobytes(whole, "RGB"):
        yield "stale pixels are left"


def overlapping(nodes):
    """Each pair that shares more than the slack both ways. A grid has thousands, hence the arrays."""
    boxes = np.array([node.box for node in nodes], float).reshape(-1, 4)
    across, down = (
        np.minimum.outer(start + length, start + length) - np.maximum.outer(start, start)
        for start, length in (boxes.T[::2], boxes.T[1::2])
    )
    pairs = np.argwhere(np.triu(np.minimum(across, down) > SLACK, 1))
    return [(nodes[one], nodes[other]) for one, other in pairs]


def layout_faults(app):
    """Nothing is cut off, overlapping, nameless or too small."""
    viewport, zoom = app.viewport, app.zoom
    top, right, bottom, left = viewport.insets
    least = TOUCH * min(zoom / viewport.room()[1], 1)  # On the smallest screens a banner shrinks everything.
    if len({node.id for node in app.screen.nodes}) != len(app.screen.nodes):
        yield "an id is used twice"
    for node in app.screen.nodes:
        x, y, w, h = (side * zoom for side in node.box)
        if min(w, h) <= 0:
            yield f"{node.id} has no room"
        elif (
            min(x - left, y - top, viewport.width - right - x - w, viewport.height - bottom - y - h) < -SLACK
        ):
            yield f"{node.id} is off the screen"
        elif isinstance(node.look, Text) and not node.look.fit(node.box.w, node.box.h).whole:
            yield f"{node.id} does not fit in {node.box.w:.0f} x {node.box.h:.0f}: {node.look.text}"
        elif node.role == "button" and not node.id.startswith("slot-") and min(w, h) < least - SLACK:
            yield f"{node.id} is only {w:.0f} x {h:.0f}"
        if node.role not in ("", "row") and not node.label:
            yield f"{node.id} has no name"
    words = [
        node
        for node in app.screen.nodes
        if node.role and isinstance(node.look, Text) or node.id in LATE_TEXTS
    ]
    for one, other in overlapping([*app.controls.targets.values(), *words]):
        yield f"{one.id} overlaps {other.id}"


def small_targets(app):
    for node in app.controls.targets.values():
        if min(node.box.w, node.box.h) * app.zoom < 30 - 1e-6:
            yield f"{node.id} is less than 30 pixels"


def luminance(colour):
    linear = [part / 3294.6 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def faint_texts(app):
    """Every text against the pixels that really lie behind it."""
    # A crossed-off peg or a used row is dimmed on purpose, and a leaving shield is not there at rest.
    crossed = {node.id.split(":")[0] for node in app.screen.nodes if node.id.endswith(":shade")}
    texts = [node for node in app.screen.nodes if isinstance(node.look, Text) and node.look.text]
    behind = painted_afresh(app, [node for node in app.screen.nodes if not isinstance(node.look, Text)])
    for node in texts:
        if re.split("[=:]", node.id)[0] in crossed or ":leaving" in node.id:
            continue
        x, y, w, h = (round(side * app.zoom) for side in node.box)
        inked = node.look.render(w, h, app.zoom).bounds.move(x, y)
        colour = pygame.transform.average_color(behind, inked.inflate(0, -inked.h // 2))
        if (ratio := contrast(node.look.colour, colour)) < 4.5:
            yield f"{node.id} has a contrast of {ratio:.1f}"
