"""Hands as they really are, with real touch events at real times."""

import time

import pytest

from tests.browser.support.matches import LAYING_OUT, masses, row
from tests.browser.support.visitors import FRAME, PHONE, TouchVisitor, Visitor
from tests.support.tiers import full

REAL_BOARD = {"real_board": True, "guesses_first": False, "level": 4, "mass_opponent": "hard"}
SCALE = "() => visualViewport.scale"
LEFT = "() => visualViewport.offsetLeft"


def test_taps_that_slide_or_overlap_put_their_pegs_in(visit):
    visitor = visit(TouchVisitor, PHONE, is_mobile=True).choose("Play Code")
    (x, y), two, eight = visitor.centre("1"), visitor.centre("2"), visitor.centre("8")
    for slide in (9, 20):
        visitor.swipe((x - 10, y), (x - 10 + slide, y))
    assert row(visitor) == "11--"
    visitor.touch(("touchStart", eight), ("touchStart", eight, two), ("touchEnd", eight), ("touchEnd",))
    assert row(visitor) == "1182"


@pytest.mark.parametrize("framed", [full(False), True])
def test_a_pinch_zooms_from_a_mass_and_the_grid_can_then_be_panned_and_zoomed_out(visit, itch, framed):
    url = itch.page_url if framed else itch.game_url
    visitor = visit(TouchVisitor, PHONE, url=url, stored=LAYING_OUT, is_mobile=True)
    before, window = masses(visitor.choose("Continue Mass")), visitor.page.evaluate
    (x, y), whole = visitor.centre("F3"), window(SCALE)
    visitor.pinch((x + 25, y), 50, 200)
    assert window(SCALE) > 1.5 * whole and masses(visitor) == before
    visitor.frame.wait_for_selector("#stage.zoomed")
    left = window(LEFT)
    visitor.swipe((340, y), (240, y))
    assert window(LEFT) > left and masses(visitor) == before
    for _ in range(2):
        visitor.pinch((195, y), 300, 40)
    assert window(SCALE) == whole and masses(visitor) == before
    visitor.frame.wait_for_selector("#stage:not(.zoomed)")


def test_a_russian_keyboard_names_a_hole_and_an_input_methods_enter_leaves_the_field_alone(visit):
    visitor = visit().choose("Play Mass", "Accept")
    for key, code in (("ф", "KeyA"), ("4", "Digit4"), ("Enter", "Enter")):
        for kind in ("keyDown", "keyUp"):
            visitor.devtools("Input.dispatchKeyEvent", type=kind, key=key, code=code)
    assert visitor.rest().saved_moves("match-mass")[2] == "A4"

    visitor.choose("Back", "Friend")
    visitor.turn_to("letters").fill("D9YE")
    confirming = {"type": "keyDown", "key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 229}
    visitor.devtools("Input.dispatchKeyEvent", **confirming)
    assert "Challenge a friend" in visitor.rest().text
    assert "Challenge a friend" not in visitor.keys("Enter").text


@pytest.mark.parametrize(("kind", "size"), [full(Visitor, FRAME), (TouchVisitor, PHONE)])
def test_a_second_press_answers_nothing_that_was_not_seen(visit, kind, size):
    visitor = visit(kind, size, settings=REAL_BOARD).choose("Play Mass", "Ready").look()
    place = visitor.centre("FULL")

    def answers():
        saved = visitor.look().saved_match("match-mass")
        return [move.split()[1] for move in saved["sitting"]["sheet"] or saved["moves"][2:]]

    if kind is TouchVisitor:
        visitor.touch(*[("touchStart", place), ("touchEnd",)] * 2, pace=0.07)
    else:
        visitor.page.mouse.dblclick(*place, delay=40)
    assert answers() == ["FULL"]
    began = time.time()  # The presses carry their own times, however busy the machine is.
    for index, kind_of_event in enumerate(("keyDown", "keyUp") * 2):
        visitor.devtools("Input.dispatchKeyEvent", type=kind_of_event, key="x", timestamp=began + index / 20)
    assert answers() == ["FULL"] * 2
    visitor.choose("EMPTY")
    assert answers() == ["FULL", "FULL", "EMPTY"]


def test_the_end_of_a_tap_does_not_reach_the_button_that_takes_its_place(visit):
    visitor = visit(TouchVisitor, PHONE, settings={"code_in_head": True, "breaks_first": False})
    visitor.choose("Play Code", "wrong place", "Answer").sees("Give the clue for guess 2")
    assert visitor.choose("Guess 1", "Cancel").focused == "Answer"
