"""Every scene, at every size and in every language: nothing is cut off, overlapping or too small."""

from itertools import combinations

import pytest

from game.core.words import LANGUAGES
from game.ui.box import TOUCH
from game.ui.text import Text
from game.ui.viewport import Viewport
from tests.players import PHONE, Person, QuietHost
from tests.tour import tour

SIZES = [(320, 568), PHONE, (390, 844), (568, 320), (640, 360), (844, 390), (600, 600), (768, 1024)]
SIZES += [(800, 600), (960, 600), (1920, 1080), (2560, 1440)]
NOTCHED = [Viewport(390, 844, insets=(47, 0, 34, 0)), Viewport(844, 390, insets=(0, 47, 21, 47))]
VIEWPORTS = [*(Viewport(*size) for size in SIZES), *NOTCHED]
SLACK = 0.6


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return min(across, min(one.bottom, other.bottom) - max(one.y, other.y))


def faults(app):
    viewport, zoom = app.viewport, app.zoom
    top, right, bottom, left = viewport.insets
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
        elif node.role == "button" and not node.id.startswith("slot-") and min(w, h) < TOUCH - SLACK:
            yield f"{node.id} is only {w:.0f} x {h:.0f}"
        if node.role not in ("", "row") and not node.label:
            yield f"{node.id} has no name"
    words = [node for node in app.screen.nodes if node.role and isinstance(node.look, Text)]
    for one, other in combinations([*app.controls.targets.values(), *words], 2):
        if overlap(one.box, other.box) > SLACK:
            yield f"{one.id} overlaps {other.id}"


def faults_of_tour(person, viewports):
    found, home = {}, person.app.viewport
    for view in tour(person):
        scene = person.context.scene
        page = getattr(scene, "page", None)
        for viewport in viewports:
            person.app.resize(viewport)
            for fault in faults(person.app):
                found.setdefault(fault, f"{view} at {viewport.width} x {viewport.height}: {fault}")
        if page is not None:
            scene.page = page
        person.app.resize(home)
    return list(found.values())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("symbols", ["numbers", "pegs"])
def test_every_scene_fits(language, symbols):
    # The smallest wide screen has the most pages, so the tour meets each of them.
    person = Person((568, 320), host=QuietHost(language=language), pace="instant", symbols=symbols)
    viewports = VIEWPORTS if symbols == "numbers" else [VIEWPORTS[0], VIEWPORTS[3]]
    assert "\n".join(faults_of_tour(person, viewports)) == ""


def test_the_check_notices_text_that_is_cut():
    person = Person()
    screen = person.app.screen
    screen.text("long", screen.area.middle(60, 20), Text("Far too many words for so small a box"))
    assert any("long does not fit" in fault for fault in faults(person.app))


@pytest.mark.parametrize("name", ["W" * 100, "<b>{name}</b>", "😀 Zoë\0\ud800\n"])
def test_a_name_breaks_no_layout(name):
    person = Person((320, 568), pace="instant", name=name, friend_name=name)
    found = faults_of_tour(person, [VIEWPORTS[0], VIEWPORTS[3]])
    assert [fault for fault in found if "does not fit" not in fault] == []


def test_holes_and_rows_are_30_pixels_on_a_small_phone():
    person = Person(PHONE, pace="instant")
    sides = [
        min(node.box.w, node.box.h) * person.app.zoom
        for _ in tour(person)
        for node in person.app.controls.targets.values()
    ]
    assert min(sides) >= 30 - 1e-6
