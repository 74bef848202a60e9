"""Levels of Mass from the hunter's side, and short names for the standard size."""

from game.games.mass.hunt import EMPTY, FULL, HunterView, answer_at
from game.games.mass.notation import Notation
from game.games.mass.rules import Rules
from game.games.mass.size import STANDARD

HOLES, PINS = STANDARD.holes, STANDARD.pins
hole_name = STANDARD.hole_name
parse_hole = Notation(STANDARD).parse_guess
parse_layout = Notation(STANDARD).parse_secret
layout_name = Notation(STANDARD).secret_text


def random_layout(level, rng):
    return STANDARD.random_layout(level, rng.choice)


def check_layout(layout, level):
    Rules((level,)).check_secret(layout, stage=0)


def after_shot(view, hole, hit):
    return view.after(hole, FULL if hit else EMPTY)


def view_after(level, layout, holes):
    """The layout and the holes are written as in a record."""
    view, bars = HunterView(level), parse_layout(layout)
    for hole in map(parse_hole, holes.split()):
        view = view.after(hole, answer_at(bars, hole))
    return view


def aimless_view(rng, level, shots):
    layout, holes = random_layout(level, rng), rng.sample(range(HOLES), shots)
    return view_after(level, layout_name(layout), " ".join(map(hole_name, holes)))
