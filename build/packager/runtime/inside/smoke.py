"""Runs in the page's own Python, before anything is packed: can it import the game, and paint it?"""

import codecs
import importlib
import json

import js

from game.core.text.translation import LANGUAGES
from game.games.registry import GAMES
from game.host.browser import Bridge

# Width, height, pixel ratio, insets, dark, reduced motion.
PHONE, DESK = [320, 568, 1, [0] * 4, True, True], [960, 600, 1, [0] * 4, False, True]
# The felt alone has about 800.
FEWEST_COLOURS = 2000


class Page:
    """A page with empty storage, which offers nothing else."""

    def storage(self, method, arguments):
        return json.dumps({"access": "ours", "names": [], "leftovers": {}}.get(method))

    def now(self):
        return "2030-01-01T12:00:00+00:00"

    def seed(self):
        return 1

    def __getattr__(self, name):
        return lambda *arguments: ""


def check(settings):
    paint_titles()
    import_everything(json.loads(settings))
    for game in GAMES:
        bridge = opened("en", PHONE)
        paint(bridge, f"The start of {game.name}", "press", f"play-{game.name}", "key")
        assert type(bridge.app.context.scene).__name__ != "Title", f"{game.name} did not start"
    return "true"


def paint_titles():
    for language in LANGUAGES:
        bridge = opened(language, PHONE)
    paint(bridge, "The wide title", "resize", *DESK)


def opened(language, viewport):
    bridge = Bridge(Page(), json.dumps([None, [language], viewport]))
    paint(bridge, f"The title in {language}", "day")
    return bridge


def paint(bridge, what, *event):
    bridge.send(json.dumps(event))
    bridge.frame(0)
    colours = js.takeColourCount()
    assert colours >= FEWEST_COLOURS, f"{what} put only {colours} colours on the canvas"


def import_everything(settings):
    for name in settings["modules"]:
        importlib.import_module(name)
    for codec in settings["codecs"]:
        codecs.lookup(codec)
