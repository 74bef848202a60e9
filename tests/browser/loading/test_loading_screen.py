"""What a player looks at while the game is on its way."""

import io

import pygame
import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from game.core.text.translation import LANGUAGES
from game.ui.box import Box
from game.ui.looks import Sprite
from game.ui.nodes import Node
from game.ui.paint import painter
from game.ui.theme import DARK, LIGHT
from packager.site import loading_art
from packager.site.page import gzipped
from tests.browser.support.loader import ROLES
from tests.browser.support.site_versions import file_name
from tests.support.players import Person

BARE_FELT = (
    "() => void (document.querySelector('.wood').style.cssText = 'background: none; box-shadow: none')"
)
OVERFLOWS = "(curtain) => curtain.scrollHeight > innerHeight || curtain.scrollWidth > innerWidth"


@pytest.fixture
def loading(site, new_page):
    for role in ROLES:
        site.faults[file_name(site.site, role)] = lambda request, content: site.stopped.wait()

    def loading(**options):
        page = new_page(**options)
        page.goto(site.url)
        expect(page.locator("#loading-text")).not_to_be_empty()
        expect(page.locator("#loading-text")).to_be_visible()
        return page

    return loading


def difference(one, other, box):
    corners = box.x, box.y, box.right, box.bottom
    return max(ImageStat.Stat(ImageChops.difference(one, other).crop(corners)).mean)


@pytest.mark.parametrize("theme", [DARK, LIGHT], ids=lambda theme: theme.name)
def test_the_felt_the_logo_and_the_pegs_are_as_the_game_paints_them(loading, theme):
    Person().wait()  # Opens the display and the fonts.
    page = loading(viewport=(600, 600), scheme=theme.name, ratio=2)
    page.evaluate(BARE_FELT)
    shown = Image.open(io.BytesIO(page.screenshot())).convert("RGB")

    def painted(nodes, zoom):
        surface = painter.painted(nodes, shown.size, zoom, theme, 2)
        return Image.frombytes("RGB", shown.size, pygame.image.tobytes(surface, "RGB"))

    assert difference(shown, painted([], 1), Box(0, 0, 1200, 250)) < 3
    logo = Box(*page.get_by_role("img", name="Pegs & Pins").bounding_box().values())
    assert (
        difference(shown, painted([Node("logo", logo, Sprite("logo"))], 1), Box(*(2 * side for side in logo)))
        < 8
    )

    row = Box(*page.locator(".wood > svg").bounding_box().values())
    zoom = row.w / loading_art.ROW_SIZE[0]
    nodes = [
        node._replace(box=node.box.moved(row.x / zoom, row.y / zoom)) for node in loading_art.row_nodes()
    ]
    whole, faceless = painted(nodes, zoom), painted([node for node in nodes if ":face" not in node.id], zoom)
    faces = [Box(*(2 * zoom * side for side in node.box.square(0.5))) for node in nodes if ":face" in node.id]
    area = Box(*(2 * side for side in row))
    assert difference(shown, whole, area) < difference(shown, painted([], 1), area) / 3
    assert len(faces) == 4
    assert all(difference(shown, whole, face) < 0.6 * difference(shown, faceless, face) for face in faces)


def test_each_language_tells_how_to_play_on_the_smallest_screens_and_nothing_moves(loading, axe_script):
    lines = set()
    for language in LANGUAGES:
        page = loading(locale=language)
        lines.add(page.locator("#loading-how").inner_text())
        for width, height in ((320, 568), (568, 320)):
            page.set_viewport_size({"width": width, "height": height})
            assert not page.locator("#loading").evaluate(OVERFLOWS)
    assert len(lines) == len(LANGUAGES)
    assert page.evaluate("document.getAnimations().every((each) => each.playState === 'finished')")
    page.evaluate(axe_script.read_text(encoding="utf-8"))
    assert page.evaluate("axe.run('#loading').then(({ violations }) => violations.map(({ id }) => id))") == []


def test_the_pictures_are_light():
    assert len(gzipped("".join(loading_art.slots().values()).encode())) < 3500
