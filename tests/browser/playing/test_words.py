"""Reasons, languages and names."""

import pytest

from tests.browser.playing.colours import same
from tests.browser.playing.matches import holes_of
from tests.browser.playing.visitors import BOX, PHONE, Toucher


def test_a_refusal_gives_its_reason_and_costs_no_turn(visit):
    def refuses(typed, slot, reason):
        moves, picture = visitor.saved_moves(slot), visitor.picture()
        visitor.type(typed)
        assert reason in visitor.status.lower() and visitor.by_id("news").inner_text() in visitor.status
        assert visitor.saved_moves(slot) == moves
        assert not same(visitor.picture(), picture)

    visitor = visit().choose("Play Code")
    refuses("12\n", "match-code", "four")
    visitor.type(f"\b\b{visitor.peek('match-code')}\n").choose("Next game")
    refuses("3813\n", "match-code", "different")
    visitor.choose("Back", "Play Mass")
    other = next(name[:2] for name in visitor.names if name.endswith("mass 2"))
    refuses(other, "match-mass", "may not touch")
    hole = holes_of(visitor.choose("Accept").peek("match-mass"))[0]
    visitor.type(f"{hole}\n")
    refuses(f"{hole}\n", "match-mass", "already tried")


@pytest.mark.parametrize(
    ("locale", "language"), [("tr-TR", "tr"), ("es-MX", "es"), ("de-AT", "de"), ("fr-FR", "en")]
)
def test_the_language_is_the_browsers_and_i1_is_a_hole_in_each(visit, locale, language):
    visitor = visit(locale=locale)
    assert visitor.frame.locator("html").get_attribute("lang") == language
    assert bool(visitor.named("Play Mass")) == (language == "en")
    visitor.press("play-mass", "submit").type("i1\n")
    assert visitor.saved_moves("match-mass")[2] == "I1"
    assert "I1" in visitor.status


def test_a_chosen_language_outlasts_a_reload(visit):
    visitor = visit().press("settings", "language-de")
    assert visitor.named("Zurück")
    assert visitor.reload().frame.locator("html").get_attribute("lang") == "de"
    assert not visitor.named("Play Code")


def test_names_are_only_text(visit):
    name, long_name = "<b>Mim</b> 🎲 &", "Wm" * 50
    visitor = visit(Toucher, PHONE).press("settings", "name")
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


def test_a_name_in_another_script_is_drawn_in_its_own_letters(visit):
    def plaque(name):
        visitor = visit(settings={"name": name}).choose("Play Code")
        x, y, width, height = visitor.by_id("score-0").evaluate(BOX)
        return visitor.picture().crop((x, y, x + width, y + height))

    # A font without the letters would draw the same row of boxes for both.
    first = plaque("Иван")
    assert not same(first, plaque("Ζωής"))
    assert same(first, plaque("Иван"))


def test_a_field_is_edited_like_any_other_and_a_tap_beside_it_leaves_it(visit):
    visitor = visit(Toucher, PHONE, is_mobile=True).press("settings", "name").type("An Lee")
    visitor.keys("Home", "ArrowRight", "ArrowRight", "n", "End", "Shift+ArrowLeft", "a")
    assert visitor.by_id("name").input_value() == "Ann Lea"
    # As a phone's keyboard does in some browsers.
    visitor.page.set_viewport_size({"width": PHONE[0], "height": 400})
    assert visitor.type("h").by_id("name").input_value() == "Ann Leah"
    visitor.page.touchscreen.tap(2, 200)
    assert visitor.rest().run("() => document.activeElement.tagName") != "INPUT"
