"""What the page promises to programs that drive it."""

import re

from game.games.code.clues import clue
from tests.browser.support.matches import holes_beside
from tests.browser.support.visitors import PHONE

# Acts within the very call that sets the mark.
AT_THE_MARK = """
const mark = performance.mark.bind(performance);
performance.mark = (name, ...rest) => {
  if (name === "playable") {
    const canvas = document.getElementById("canvas");
    const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    window.coloursAtMark = new Set(new Uint32Array(pixels.buffer)).size;
    [...document.querySelectorAll("button")].find((each) => each.textContent.startsWith("Play Code")).click();
  }
  return mark(name, ...rest);
};"""


def test_at_playable_the_picture_is_there_and_input_works_and_all_that_is_stored_is_named_for_the_game(visit):
    visitor = visit(settings=None, scripts=[AT_THE_MARK])
    assert visitor.run("() => coloursAtMark") > 500
    assert visitor.focused == "Guess"
    assert visitor.run("() => performance.getEntriesByName('playable').length") == 1

    visitor.choose("Mute", "Back", "Play Mass").run("async () => { await navigator.serviceWorker.ready }")
    caches = visitor.run("() => caches.keys()")
    databases = [each["name"] for each in visitor.run("() => indexedDB.databases()")]
    assert caches and len(visitor.storage) >= 3 and databases == ["pegs-and-pins"]
    assert all(
        name.startswith("pegs-and-pins") for name in (*caches, *visitor.run("Object.keys(localStorage)"))
    )


def test_code_on_a_first_visit_takes_keys_with_no_click_and_no_waiting(visit):
    visitor = visit(settings=None)
    assert visitor.focused.startswith("Daily")
    visitor.keys("Tab").page.keyboard.type("\n1123\n")
    assert "1 1 2 3" in visitor.status
    visitor.page.keyboard.type("e e g h\n")
    match, secret = visitor.saved_match("match-code"), visitor.peek("match-code")
    assert match["moves"][1:] == ["1123", "5578"]
    assert match["rules"] == {"guesses": 10, "games": 2, "clues": "counts"}
    assert [player.get("computer") for player in match["players"]] == [None, "easy"]
    real = clue(secret, "1123", "counts")
    row = f"1 1 2 3 – {real.count('*')} in the right place, {real.count('o')} in the wrong place"
    assert row in visitor.frame.locator("body").aria_snapshot()
    assert " ".join(secret) not in visitor.frame.locator("main").inner_html()
    assert visitor.frame.get_by_role("status").count() == 1


def test_mass_on_a_first_visit_is_accepted_by_enter_and_guessed_by_typing(visit):
    visitor = visit(size=PHONE, settings=None).choose("Play Mass")
    assert visitor.focused == "Accept"
    visitor.page.keyboard.type("\na4\n")
    assert re.search("A4 (EMPTY|FULL)", visitor.status)
    match = visitor.saved_match("match-mass")
    assert (match["rules"]["levels"], match["moves"][2]) == ([2], "A4")
    assert [player.get("computer") for player in match["players"]] == [None, "easy"]
    # The small grid has no holes to press.
    holes = [name for name in visitor.rest().names if re.match(r"[A-I]\d", name)]
    assert len(holes) == len(set(holes)) == 81
    assert min(visitor.box("I9")[2:]) >= 30
    assert visitor.focused == "Guess"


def test_clicks_made_while_the_computer_moves_are_all_played_in_order(visit):
    visitor = visit(settings=None).choose("Play Mass", "Accept")
    holes = holes_beside(visitor.peek("match-mass"))[:4]
    for place in [visitor.centre(hole) for hole in holes]:
        visitor.page.mouse.click(*place)
    visitor.rest()
    assert [name for name in visitor.names if name.endswith(", EMPTY")] == [f"{h}, EMPTY" for h in holes]


def test_enter_sends_a_typed_guess_and_otherwise_presses_what_has_the_focus(visit):
    visitor = visit().choose("Play Code")
    visitor.element("5").focus()
    assert visitor.keys("Enter").named("Place 1") == "Place 1: 5"
    visitor.element("Back").focus()
    assert "5 1 1 2" in visitor.type("112\n").named("Guess 1")
    assert visitor.keys("Enter").named("Continue Code")


def test_on_a_board_letters_and_digits_are_never_shortcuts(visit):
    visitor = visit()
    for way_in in (["Play Code"], ["Play Mass", "Accept"]):
        before = visitor.choose(*way_in).settings, len(visitor.names)
        for key in "abcdefghiABCDEFGHI123456789":
            visitor.page.keyboard.press(key)
            visitor.page.keyboard.press("Backspace")
        assert (visitor.settings, len(visitor.names)) == before
        visitor.choose("Back")
    assert len(visitor.saved_moves("match-code")) == 1
    assert len(visitor.saved_moves("match-mass")) == 2
