"""Taps, clicks and drags."""

import json
import re

import pytest

from tests.browser.playing.colours import pegs_in, same, tray_colours
from tests.browser.playing.matches import holes_of
from tests.browser.playing.visitors import FRAME, PHONE, PREFIX, Toucher, Visitor

mouse_and_touch = pytest.mark.parametrize(("kind", "size"), [(Visitor, FRAME), (Toucher, PHONE)])
LAYING_OUT = {
    f"{PREFIX}match:match-mass": json.dumps(
        {
            "version": 1,
            "game": "mass",
            "players": [{"name": "Red"}, {"name": "Blue", "computer": "easy"}],
            "moves": [],
            "sitting": {"draft": "A1-A4 E3-H3"},
        }
    )
}


def row(visitor):
    return "".join(visitor.named(f"Place {n}").split()[-1].replace("empty", "-") for n in range(1, 5))


def masses(visitor):
    return sorted(name[:2] for name in visitor.names if re.match(r"[A-I]\d, mass", name))


@mouse_and_touch
def test_pegs_are_dragged_in_across_and_out(visit, kind, size):
    visitor = visit(kind, size).choose("Play Code")
    tray = tray_colours(visitor)
    assert row(visitor.drag("6", "Place 3")) == "--6-"
    assert pegs_in(visitor.picture("Place 3"), tray, places=1) == "6"
    assert row(visitor.drag("1", "Place 1").drag("Place 1", "Place 3")) == "6-1-"
    assert row(visitor.drag("Place 3", "Guess")) == "6---"
    assert row(visitor.choose("2")) == "62--"


@mouse_and_touch
def test_a_mass_is_dragged_and_a_bad_place_is_refused_in_the_air(visit, kind, size):
    visitor = visit(kind, size, stored=LAYING_OUT).choose("Continue Mass")
    assert masses(visitor.drag("A2", "B6")) == sorted(holes_of("B5-B8 E3-H3"))
    red, green, _ = visitor.picture("B6").resize((1, 1)).getpixel((0, 0))
    assert red > 1.8 * green
    visitor.drag("B5", "D4", drop=False)
    assert "may not touch" in visitor.status
    visitor.let_go()
    assert masses(visitor) == sorted(holes_of("B5-B8 E3-H3"))


def test_a_shuffle_in_mid_drag_leaves_exactly_the_levels_masses(visit):
    visitor = visit(stored=LAYING_OUT).choose("Continue Mass").drag("A2", "B6", drop=False)
    shuffled = masses(visitor.keys("s"))
    assert masses(visitor.let_go()) == shuffled
    assert len(shuffled) == 8


def test_one_tap_is_one_action_above_all_after_a_hit(visit):
    visitor = visit(Toucher, PHONE, is_mobile=True).choose("Play Code", "3")
    assert row(visitor) == "3---"
    visitor.choose("Back", "Play Mass", "Accept")
    first, second, *_ = holes_of(visitor.peek("match-mass"))
    assert visitor.choose(first).saved_moves("match-mass")[2:] == []
    assert visitor.choose(first).saved_moves("match-mass")[2:] == [first]
    assert f"{first} FULL" in visitor.status and "already" not in visitor.text
    assert visitor.choose(second).saved_moves("match-mass")[2:] == [first]


def test_a_double_click_on_a_hit_is_one_guess_and_no_complaint(visit):
    visitor = visit().choose("Play Mass", "Accept")
    hole = holes_of(visitor.peek("match-mass"))[0]
    visitor.element(hole).dblclick()
    assert visitor.rest().saved_moves("match-mass")[2:] == [hole]
    assert f"{hole} FULL" in visitor.status


def test_a_press_that_slides_off_its_button_does_nothing(visit):
    visitor = visit()
    before = visitor.picture()
    assert same(visitor.drag("Play Code", "Play Mass").picture(), before)
    assert visitor.named("Play Code") and not visitor.named("Continue Code")
