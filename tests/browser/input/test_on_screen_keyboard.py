"""A phone's keyboard never covers the field that it serves. No test browser has one, so each acts it out."""

from tests.browser.support.loader import from_another_site
from tests.browser.support.pixels import same
from tests.browser.support.visitors import BOX, TouchVisitor, picture_from

# Each screen with the share of it that a keyboard leaves.
SCREENS = {(360, 640): 0.45, (640, 360): 0.33}
# As Safari and Chrome have it: the layout stays, and the visual viewport shrinks and may be panned.
VISUAL_KEYBOARD = """const real = Object.getOwnPropertyDescriptors(VisualViewport.prototype);
window.keyboard = (cover, pan = 0) => {
  Object.defineProperties(visualViewport, {
    height: { configurable: true, get() { return real.height.get.call(this) - cover / this.scale } },
    offsetTop: { configurable: true, get() { return real.offsetTop.get.call(this) + pan } },
  });
  visualViewport.dispatchEvent(new Event("resize"));
};"""
WITHIN = """([top, bottom]) => {
  const box = document.activeElement.getBoundingClientRect();
  return document.activeElement.matches("input") && box.top >= top && box.bottom <= bottom;
}"""
IN_PLACE = "() => canvas.getBoundingClientRect().top === 0 && scrollY === 0"


def becomes(visitor, condition, argument=None):
    visitor.frame.wait_for_function(condition, arg=argument, polling=20, timeout=5000)


def resize(visitor, width, height):
    visitor.page.set_viewport_size({"width": width, "height": round(height)})
    becomes(visitor, "(size) => String([innerWidth, innerHeight]) === String(size)", [width, round(height)])
    visitor.run("() => new Promise(requestAnimationFrame)")
    return visitor.rest()


def low_fields(visitor):
    """Yields each field that was tapped, with the room that a keyboard leaves. Each would be covered."""
    for (width, height), share in SCREENS.items():
        for menu, name in (("settings", "friend"), ("friend", "letters")):
            field, room = resize(visitor, width, height).press(menu).turn_to(name), round(height * share)
            _, top, _, tall = field.evaluate(BOX)
            if top + tall > room:
                field.tap()
                yield field, width, height, room
                becomes(visitor, IN_PLACE)
            visitor.keys("Escape")


def looks_as_it_did(visitor, field):
    """The picture has moved with the element: the screen shows the canvas's own pixels beside the field."""
    x, y, _, height = map(round, field.evaluate(BOX))
    lift = -round(visitor.run("() => canvas.getBoundingClientRect().top"))
    screen = picture_from(visitor.devtools("Page.captureScreenshot")["data"])
    edge = (x - 4, y, x + 4, y + height)
    return lift > 0 and same(
        screen.crop(edge), visitor.picture().crop((x - 4, y + lift, x + 4, y + lift + height))
    )


def test_on_a_page_of_its_own(visit, itch):
    visitor, tried = visit(TouchVisitor, url=itch.game_url, is_mobile=True, scripts=[VISUAL_KEYBOARD]), 0
    for field, width, height, room in low_fields(visitor):
        assert visitor.run(IN_PLACE)
        visitor.run("(cover) => keyboard(cover)", height - room)
        becomes(visitor, WITHIN, [0, room])
        assert looks_as_it_did(visitor.rest(), field)
        visitor.run("(cover) => keyboard(cover, cover / 2)", height - room)
        becomes(visitor, WITHIN, [(height - room) / 2, (height + room) / 2])
        visitor.run("() => keyboard(0)")
        becomes(visitor, IN_PLACE)

        # Other browsers shrink the layout.
        becomes(resize(visitor, width, room), WITHIN, [0, room])
        field.clear()
        assert visitor.type("Ada") and field.input_value() == "Ada"
        resize(visitor, width, height)
        tried += 1
    assert tried >= 3

    resize(visitor, 360, 640).press("friend", "letters").type("nonsense")
    visitor.run("() => keyboard(400)")
    visitor.pinch((180, 100), 60, 160)
    assert visitor.run("() => visualViewport.scale") > 1.2
    visitor.pinch((180, 100), 240, 40)
    becomes(visitor, WITHIN, [0, 240])
    before = visitor.status
    visitor.page.touchscreen.tap(*visitor.centre(visitor.by_id("open").inner_text()))
    becomes(visitor, IN_PLACE)
    assert visitor.rest().status != before


def test_in_a_frame_from_another_site_which_is_told_nothing(visit, itch):
    visitor, tried = visit(TouchVisitor, url=from_another_site(itch), settings=None, is_mobile=True), 0
    for _, width, height, room in low_fields(visitor.choose("Dismiss")):
        becomes(visitor, WITHIN, [0, room])
        if tried % 2:
            visitor.page.touchscreen.tap(2, room / 2)
        else:
            # Once the frame has shrunk, it knows where the keyboard is, and when it has gone.
            becomes(resize(visitor, width, room * 0.7), WITHIN, [0, room * 0.7])
            resize(visitor, width, height)
        tried += 1
    assert tried >= 3

    # A mouse raises no keyboard.
    visitor.press("friend").turn_to("letters").click()
    assert visitor.rest().run(IN_PLACE)

    # A frame of a fixed size, in a window that shrinks.
    visitor.page.evaluate("document.querySelector('iframe').style.height = '360px'")
    visitor.page.set_viewport_size({"width": 640, "height": 120})
    becomes(visitor, WITHIN, [0, 120])
    assert visitor.run("() => innerHeight") == 360
