"""A walk through every scene, with all checks at each stop.

What was said on the way cannot be changed at a stop, so each language and each awkward name has a walker.
"""

from itertools import product
from typing import NamedTuple

import pygame
import pytest

from game.core.text.translation import LANGUAGES
from game.games.code.screens import art
from game.games.code.size import DIGITS
from game.ui.box import Box, Viewport
from game.ui.looks import Slab
from game.ui.text import Text
from tests.support.players import FRAME, PHONE, Person, QuietHost
from tests.support.tiers import sampled
from tests.support.tour import tour
from tests.support.tour_checks import faint_texts, layout_faults, small_targets, stale_pixels

UPRIGHT, SIDEWAYS = SMALLEST = [Viewport(320, 568), Viewport(568, 320)]
SIZES = [PHONE, (390, 844), (640, 360), (844, 390), (600, 600), (768, 1024), (800, 600), FRAME]
SIZES += [(1920, 1080), (2560, 1440)]
NOTCHED = [Viewport(390, 844, insets=(47, 0, 34, 0)), Viewport(844, 390, insets=(0, 47, 21, 47))]
ALL_SIZES = [*SMALLEST, *(Viewport(*size) for size in SIZES), *NOTCHED]


class Walker(NamedTuple):
    language: str
    contrast_at: Viewport
    home: Viewport = SIDEWAYS  # The smallest wide screen has the most pages, so the tour meets each of them.
    name: str = ""


WALKERS = {
    "en": Walker("en", Viewport(*PHONE, dark=True)),
    "tr": Walker("tr", Viewport(*PHONE, dark=False)),
    "es": Walker("es", Viewport(*FRAME, dark=True)),
    "de": Walker("de", Viewport(*FRAME, dark=False)),
    "long name": Walker("en", UPRIGHT, Viewport(*PHONE, ratio=1.5), "W" * 100),
    "odd name": Walker("en", SIDEWAYS, Viewport(*FRAME), "😀\0\ud800\n<b>{name}</b>ë"),
}


def faults_at_stop(person, walker):
    app, scene = person.app, person.context.scene
    page = getattr(scene, "page", None)

    def checked(check, viewport):
        app.resize(viewport)
        faults = [f"{fault}, at {viewport.width} x {viewport.height}" for fault in check(app)]
        if page is not None:
            scene.page = page
        return faults

    faults = list(stale_pixels(person))
    faults += checked(faint_texts, walker.contrast_at)
    faults += checked(small_targets, Viewport(*PHONE))
    for viewport in SMALLEST if walker.name else ALL_SIZES:
        faults += checked(layout_faults, viewport)
    person.context.change_settings(symbols="pegs")
    for viewport in SMALLEST:
        faults += checked(layout_faults, viewport)
    person.context.change_settings(symbols="numbers")
    app.resize(walker.home)
    # A name may be cut short.
    return [fault for fault in faults if not (walker.name and "does not fit" in fault)]


@pytest.mark.parametrize("who", sampled(WALKERS, LANGUAGES))
def test_every_scene_fits_can_be_read_and_is_painted_whole(who):
    walker = WALKERS[who]
    host, home, found = QuietHost(language=walker.language), walker.home, {}
    person = Person(
        home[:2], home.ratio, host=host, pace="instant", name=walker.name, friend_name=walker.name
    )
    for stop in tour(person):
        for fault in faults_at_stop(person, walker):
            found.setdefault(fault, f"{stop}: {fault}")
    assert "\n".join(found.values()) == ""


def test_each_language_has_a_walker():
    assert {walker.language for walker in WALKERS.values() if not walker.name} == set(LANGUAGES)


def test_the_checks_notice_text_that_is_cut_or_faint_a_small_target_an_overlap_and_a_stale_pixel():
    person = Person().wait()
    pygame.display.get_surface().fill("magenta", (0, 0, 1, 1))
    assert list(stale_pixels(person))
    app, box = person.app, person.app.screen.area.middle(60, 20)
    app.screen.text("long", box, Text("Far too many words for so small a box"))
    app.screen.text("faint", app.screen.area.cut_bottom(12)[0], Text("Faint", 10, app.screen.theme.felt_edge))
    app.controls.targets["mute"] = app.controls.targets["mute"]._replace(box=box)
    assert any("long does not fit" in fault for fault in layout_faults(app))
    assert "mute overlaps long" in layout_faults(app)
    assert any(fault.startswith("faint") for fault in faint_texts(app))
    assert list(small_targets(app)) == ["mute is less than 30 pixels"]


def test_the_symbol_on_a_peg_can_be_read_at_any_size():
    app = Person(PHONE).wait().app
    for side, shift in product(range(13, 50), (0, 0.25, 0.5, 0.75)):
        app.screen.nodes.clear()
        app.screen.draw("board", Box(0, 0, 360, 200), Slab())
        for symbol, place in zip(DIGITS, Box(20, 20, 300, 120).two_lines(10), strict=True):
            art.peg(app.screen, "peg", Box(place.x + shift, place.y + shift, side, side), symbol, "numbers")
        assert list(faint_texts(app)) == [], side
