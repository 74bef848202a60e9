"""Sizes, pixel ratios, notches, themes, motion, and a page at rest."""

import itertools

import pytest
from PIL import ImageOps, ImageStat

from tests.browser.support.matches import holes_beside, holes_of
from tests.browser.support.pixels import grey_difference, pin_in, same
from tests.browser.support.visitors import PHONE, SIDEWAYS, TouchVisitor, picture_from

NOTCHES = {"top": 20, "left": 47, "right": 47, "bottom": 21}
EDGES = """() => [...document.querySelectorAll("button")].map((each) => each.getBoundingClientRect())
  .map((box) => [box.top, box.left, innerWidth - box.right, innerHeight - box.bottom])"""
PAUSE = "(ms) => new Promise((go) => setTimeout(go, ms))"
# The game's own, since the first sounds ask the browser for frames too.
COUNT_FRAMES = """() => {
  const { frame } = pegsAndPins;
  window.gameFrames = 0;
  pegsAndPins.frame = (now) => (gameFrames++, frame(now));
}"""


def reshape(visitor, width, height, ratio):
    visitor.devtools(
        "Emulation.setDeviceMetricsOverride",
        width=width,
        height=height,
        deviceScaleFactor=ratio,
        mobile=False,
    )
    # Unlike a real change of the ratio alone, an emulated one raises no event.
    visitor.keys("F2").frame.wait_for_function(
        "([width, height]) => Math.abs(canvas.width - width) < 1 && Math.abs(canvas.height - height) < 1",
        arg=[width * ratio, height * ratio],
    )
    return visitor.rest()


def is_sharp(visitor):
    """Each pixel of the canvas is one pixel of the screen."""
    return same(picture_from(visitor.devtools("Page.captureScreenshot")["data"]), visitor.picture())


def brightness(visitor):
    return ImageStat.Stat(visitor.picture().crop((0, 0, 8, 200)).convert("L")).mean[0]


def test_resizing_turning_and_zooming_keep_the_match_sharp_and_on_target(visit):
    visitor = visit(TouchVisitor, settings={"level": 4}).choose("Play Mass", "Accept")
    shapes = [(*PHONE, 3), (*SIDEWAYS, 3), (*SIDEWAYS, 2), (320, 568, 2), (768, 480, 1.25), (1920, 1080, 1)]
    tried = []
    for shape, hole in zip(shapes, ("A1", "I9", "A9", "I1", "A2", "I8"), strict=True):
        assert is_sharp(reshape(visitor, *shape))
        assert min(map(min, visitor.run(EDGES))) >= 0
        x, y, width, height = visitor.box(hole)
        for share in (0.15, 0.85):
            visitor.page.touchscreen.tap(x + share * width, y + share * height)
        tried.append(hole)
        assert f"You: {hole}" in visitor.rest().status
        assert all(pin_in(visitor.picture(each)) in ("bare", "blue") for each in tried)


def test_full_screen_from_the_frame_keeps_the_match(visit, itch):
    visitor = visit(size=(1280, 800), url=itch.embed_url).choose("Play Code").type("1123\n56")
    visitor.press("help", "settings", "full-screen")
    visitor.frame.wait_for_function("() => document.fullscreenElement && canvas.width === 1280")
    visitor.press("back", "back").type("78\n")
    assert "1 1 2 3" in visitor.named("Guess 1") and "5 6 7 8" in visitor.named("Guess 2")
    assert is_sharp(visitor)


def test_nothing_to_press_lies_under_a_notch(visit, itch):
    visitor = visit(TouchVisitor, SIDEWAYS, url=itch.game_url, is_mobile=True).choose("Play Mass", "Accept")

    def is_clear():
        margins = map(min, zip(*visitor.run(EDGES), strict=True))
        return all(margin >= notch for margin, notch in zip(margins, NOTCHES.values(), strict=True))

    assert not is_clear()
    asked = visitor.run("() => watched.asked")
    visitor.devtools("Emulation.setSafeAreaInsetsOverride", insets=NOTCHES)
    visitor.frame.wait_for_function("(before) => watched.asked > before", arg=asked, polling=20)
    assert visitor.rest() and is_clear()
    assert visitor.choose("Back") and is_clear()


def test_the_theme_follows_the_system_until_one_is_chosen(visit):
    visitor = visit(scheme="dark")
    assert brightness(visitor) < 90
    visitor.page.emulate_media(color_scheme="light")
    visitor.frame.wait_for_selector("html[data-theme=light]")
    assert brightness(visitor.rest()) > 150
    assert brightness(visitor.press("settings", "theme-dark")) < 90
    assert brightness(visitor.reload()) < 90


@pytest.mark.full
def test_the_shield_slides_off_unless_the_system_asks_for_less_motion(visit):
    def frames_for_a_guess(**options):
        visitor = visit(settings=None, **options).choose("Play Code")
        visitor.type(visitor.peek("match-code"))
        visitor.run(COUNT_FRAMES)
        return visitor.keys("Enter").run("() => gameFrames")

    assert frames_for_a_guess(reduced_motion="reduce") <= 2 < frames_for_a_guess()


def test_no_frame_is_asked_for_at_rest(visit):
    visitor = visit(settings=None)
    for way in ([], ["Play Code", "1"], ["Back", "Play Mass", "Accept", "E5"]):
        before = visitor.choose(*way).run("() => watched.asked")
        visitor.page.mouse.move(300, 300, steps=5)
        visitor.run(PAUSE, 400)
        assert visitor.run("() => watched.asked") == before
    assert before > 0


@pytest.mark.full
def test_symbols_dots_and_pins_differ_without_colour(visit):
    visitor = visit(settings={"symbols": "pegs", "clues": "boxes"}).choose("Play Code")
    pegs = [visitor.picture(visitor.by_id(f"peg-{symbol}").inner_text()) for symbol in "12345678"]
    # Only the faces, so that the room round a peg does not count.
    pegs = [ImageOps.crop(ImageOps.fit(peg, (80, 80)), 20) for peg in pegs]
    secret = visitor.peek("match-code")
    wrong = min(set("12345678") - set(secret))
    boxes = visitor.type(f"{secret[0]}{secret[2]}{wrong}{wrong}\n").picture("Explain clue 1")
    dots = [boxes.crop((n * boxes.width // 4, 0, (n + 1) * boxes.width // 4, boxes.height)) for n in range(3)]

    layout = visitor.choose("Back", "Play Mass", "Accept").peek("match-mass")
    hits, (miss, _, untried, *_) = holes_of(layout), holes_beside(layout)
    visitor.type("".join(f"{hole}\n" for hole in (miss, *hits[:5], holes_beside(layout)[-1])))
    holes = [visitor.picture(hole) for hole in (untried, miss, hits[4], hits[1])]
    for pictures in (pegs, dots, holes):
        assert min(itertools.starmap(grey_difference, itertools.combinations(pictures, 2))) > 0.02


def test_the_elements_add_nothing_to_the_canvas_and_one_that_the_browser_emptied_is_painted_again(visit):
    visitor = visit().choose("Play Code").type("1123\n").keys("Tab", "Shift+Tab")
    visitor.element("Guess").hover()
    assert is_sharp(visitor)
    before = visitor.picture()
    visitor.run("() => canvas.getContext('2d').reset()")
    assert not same(visitor.picture(), before)
    visitor.run("() => void canvas.dispatchEvent(new Event('contextrestored'))")
    assert same(visitor.rest().picture(), before)
