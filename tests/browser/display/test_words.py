"""Languages and names."""

from urllib.parse import quote

import pytest

from game.core.text import unicode
from tests.browser.support.pixels import same
from tests.browser.support.visitors import NOISY_READBACK, PHONE, TouchVisitor
from tests.support.tiers import full
from tests.ui.test_names import FAMILY, SARAH

NOTE_LINES = """window.lines = [];
const { fillText } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fillText = function (line, ...place) {
  lines.push(line);
  fillText.call(this, line, ...place);
};"""
# A canvas orders a line as a paragraph does, and only a paragraph can be asked where its letters are.
FROM_THE_LEFT = """(line) => {
  const text = document.body.appendChild(document.createElement("p")).appendChild(new Text(line));
  const letters = [...line].map((letter, at) => {
    const range = new Range();
    range.setStart(text, at), range.setEnd(text, at + 1);
    return [range.getBoundingClientRect().x, letter.replace(/\\p{Cf}/u, "")];
  });
  return letters.sort(([one], [other]) => one - other).map(([, letter]) => letter).join("");
}"""
COVER_THE_TOP = """() => void pegsAndPins.pyodide.pyimport("builtins").exec(`
from game.ui.box import Box
from game.ui.input.controls import Controls
from game.ui.looks import Slab
from game.ui.nodes import Node
card = Node("card", Box(0, 0, 320, 70), Slab())
Controls.marks = lambda controls: [card] if "help" in controls.targets else []
`, pegsAndPins.pyodide.pyimport("builtins").dict())"""
WHOLE = """(pairs) => {
  const segmenter = new Intl.Segmenter();
  return pairs.split("\\n").filter((pair) => segmenter.segment(pair).containing(0).segment === pair);
}"""


@pytest.mark.parametrize(
    ("locale", "language"), [("tr-TR", "tr"), full("es-MX", "es"), full("de-AT", "de"), full("fr-FR", "en")]
)
def test_the_language_is_the_browsers_until_one_is_chosen_and_i1_is_a_hole_in_each(visit, locale, language):
    visitor = visit(locale=locale)
    assert visitor.frame.locator("html").get_attribute("lang") == language
    assert bool(visitor.named("Play Mass")) == (language == "en")
    visitor.press("play-mass", "submit").type("i1\n")
    assert visitor.saved_moves("match-mass")[2] == "I1"
    assert "I1" in visitor.status

    assert visitor.press("back", "settings", "language-de").named("Zurück")
    assert visitor.reload().frame.locator("html").get_attribute("lang") == "de"
    assert not visitor.named("Play Code")


def test_names_are_only_text(visit):
    name, long_name = "<b>Mim</b> 🎲 &", "Wm" * 50
    visitor = visit(TouchVisitor, PHONE).press("settings", "name")
    visitor.page.keyboard.type(name)
    visitor.press("friend").page.keyboard.type(long_name + "more")
    assert visitor.frame.get_by_role("textbox", name="Your name").input_value() == name
    settings = visitor.settings
    assert (settings["name"], settings["friend_name"], "sound" in settings) == (name, long_name, False)

    visitor.press("done", "set-up-mass", "mass_opponent-friend", "start")
    visitor.choose("Ready", "Accept", "Ready", "Accept", "Ready").type("a1\n")
    assert visitor.status.startswith("<b>Mim</b>") and "WmWmWm" in visitor.text
    assert visitor.frame.locator("b").count() == 0
    assert visitor.run("() => document.documentElement.scrollWidth") == PHONE[0]


@pytest.mark.full
def test_a_name_has_its_own_letters_even_where_a_canvas_reads_back_as_noise_and_goes_with_its_screen(visit):
    def screens(name, *scripts):
        visitor = visit(size=PHONE, settings={"name": name}, scripts=scripts).choose("Play Code")
        board = visitor.type("1111\b\b\b\b").page.screenshot()
        return board, visitor.press("help").page.screenshot()

    # A font without the letters would draw the same row of boxes for both names.
    board, help_page = screens("Иван", NOISY_READBACK)
    other_board, other_help_page = screens("Ζωής")
    assert board == screens("Иван")[0] != other_board
    assert help_page == other_help_page


@pytest.mark.full
def test_a_name_does_not_show_through_a_card(visit):
    def card(name):
        visitor = visit(size=(320, 568), settings={"name": name})
        visitor.run(COVER_THE_TOP)
        return visitor.choose("Play Code").picture().crop((40, 10, 280, 60))

    assert same(card(SARAH), card("Ζωή"))


def test_a_name_that_runs_from_right_to_left_keeps_its_order_in_a_sentence(visit, itch):
    visitor = visit(url=f"{itch.game_url}#challenge=D9YE-3XPC-2&from={quote(SARAH)}", scripts=[NOTE_LINES])
    visitor.type("3816\n").choose("Result")
    line = visitor.run("() => lines.findLast((line) => line.startsWith('Wins'))")
    assert visitor.run(FROM_THE_LEFT, line).startswith("Wins: you 0, יול 2 הרש 0.")


def test_no_grapheme_of_the_browsers_is_cut(new_page):
    points = [chr(point) for point in range(0x20, 0x1FB00) if chr(point).isprintable()]
    pairs = [f"{one}{other}" for point in points for one, other in (("a", point), (point, point))]
    whole = new_page().evaluate(WHOLE, "\n".join(pairs))
    assert len(whole) > 3000
    assert [ascii(pair) for pair in whole if len(unicode.split(pair)) > 1] == []


def test_a_field_is_edited_like_any_other_and_a_tap_beside_it_leaves_it(visit):
    visitor = visit(TouchVisitor, PHONE, is_mobile=True).press("settings", "name")
    # What is pasted past the limit ends with a whole emoji.
    for pasted in (FAMILY * 20, FAMILY):
        visitor.page.keyboard.insert_text(pasted)
        assert visitor.rest().by_id("name").input_value() == visitor.settings["name"] == FAMILY * 14
    visitor.by_id("name").clear()
    visitor.type("An Lee")
    visitor.keys("Home", "ArrowRight", "ArrowRight", "n", "End", "Shift+ArrowLeft", "a")
    assert visitor.by_id("name").input_value() == "Ann Lea"
    # As a phone's keyboard does in some browsers.
    visitor.page.set_viewport_size({"width": PHONE[0], "height": 400})
    assert visitor.type("h").by_id("name").input_value() == "Ann Leah"
    visitor.page.touchscreen.tap(2, 200)
    assert visitor.rest().run("() => document.activeElement.tagName") != "INPUT"
