"""Living in a small frame on a long page."""

from tests.browser.support.pixels import same
from tests.browser.support.visitors import TouchVisitor

WINDOW = (1100, 800)
SCROLLING_KEYS = ("ArrowDown", "ArrowUp", "ArrowRight", "ArrowLeft", "PageDown", "PageUp", "End", "Home")
# Smooth scrolling starts a frame or two after its cause.
SCROLLED = """async () => {
  for (let frames = 0; frames < 6; frames++) await new Promise(requestAnimationFrame);
  return scrolls;
}"""


def embedded(visit, itch, **options):
    visitor = visit(size=WINDOW, url=itch.embed_url, **options)
    visitor.page.evaluate("""async () => {
      scrollTo(0, 6);
      await new Promise((go) => addEventListener("scroll", go, { once: true }));
      window.scrolls = 0;
      addEventListener("scroll", () => scrolls++);
    }""")
    return visitor


def test_the_computers_moves_do_not_take_the_focus_from_the_outer_page(visit, itch):
    visitor = embedded(visit, itch, settings={"pace": "fast"}).press(
        "set-up-code", "breaks_first-False", "start"
    )
    visitor.page.keyboard.type("3816\n")
    visitor.page.click("#outside")
    assert visitor.rest().named("Next game")
    assert visitor.page.evaluate("() => document.activeElement.tagName") == "BODY"


def test_tab_leaves_the_frame_and_comes_back_with_its_mark_and_so_do_the_keys_after_a_click(visit, itch):
    visitor = embedded(visit, itch)
    visitor.page.click("#outside")
    unmarked = visitor.picture("Mute")
    assert visitor.keys("Shift+Tab").focused == "Mute"
    assert not same(visitor.picture("Mute"), unmarked)
    visitor.keys("Tab")
    assert visitor.page.evaluate("() => document.activeElement.tagName") == "BODY"

    visitor.choose("Play Code").page.click("#outside")
    assert visitor.type("1").named("Place 1") == "Place 1: empty"
    visitor.page.mouse.click(4, 300)
    assert "1 1 2 3" in visitor.type("1123\n").status
    assert visitor.focused == "Guess"


def test_no_key_and_no_wheel_scrolls_the_outer_page(visit, itch):
    visitor = embedded(visit, itch)

    def stays_put(element, *more_keys):
        for key in (*SCROLLING_KEYS, *more_keys):
            element.focus()
            visitor.keys(key)
        element.hover()
        visitor.page.mouse.wheel(0, 200)
        return visitor.page.evaluate(SCROLLED) == 0

    assert stays_put(visitor.choose("Play Code").element("Guess"), " ", "Shift+ArrowDown")
    assert stays_put(visitor.choose("Back", "Play Mass", "Accept").element("I9"), " ")
    assert stays_put(visitor.choose("Back", "Friend").by_id("letters"), " ")
    assert stays_put(visitor.press("challenge", "hide-1", "submit").by_id("shared"), " ")
    visitor.page.click("#outside")
    visitor.keys("PageDown")
    assert visitor.page.evaluate(SCROLLED) > 0


def test_no_swipe_scrolls_the_outer_page(visit, itch):
    visitor = embedded(visit, itch, kind=TouchVisitor).choose("Play Mass", "Accept")
    visitor.drag("H5", "B5").swipe((5, 500), (5, 200))
    assert visitor.page.evaluate(SCROLLED) == 0
    assert "EMPTY" not in visitor.text and "FULL" not in visitor.text
    visitor.swipe((1050, 500), (1050, 200))
    assert visitor.page.evaluate(SCROLLED) > 0
