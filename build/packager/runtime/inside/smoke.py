"""Runs in the page's own Python, before anything is packed: can it import the game, and draw?"""

import codecs
import importlib
import json
import traceback

import pygame


def check(settings):
    settings = json.loads(settings)
    for name in settings["modules"]:
        importlib.import_module(name)
    for codec in settings["codecs"]:
        codecs.lookup(codec)
    try:
        json.loads("{")
    except ValueError:
        assert "JSONDecodeError" in traceback.format_exc()
    draw(settings["font"])
    return "true"


def draw(font):
    pygame.font.init()
    screen = pygame.Surface((40, 40))
    with open("/tmp/square.svg", "w") as file:
        file.write('<svg width="4" height="4"><rect width="4" height="4" fill="#f00"/></svg>')
    square = pygame.image.load_sized_svg("/tmp/square.svg", (20, 20))
    screen.blit(pygame.transform.smoothscale(square, (10, 10)), (0, 0))
    assert screen.get_at((5, 5))[0] > 240, "an SVG sprite was not drawn"
    letters = pygame.font.Font(font, 20).render("ğİß¿", True, (255, 255, 255))
    assert letters.get_bounding_rect().width > 20, "text was not drawn"
