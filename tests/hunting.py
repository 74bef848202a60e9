"""Levels of Mass from the hunter's side."""

from game.mass import rules as mass


def view_after(level, layout, holes):
    """The layout and the holes are written as in a record."""
    view, full = mass.HunterView(level), {hole for bar in mass.parse_layout(layout) for hole in bar}
    for hole in map(mass.parse_hole, holes.split()):
        view = mass.after_shot(view, hole, hole in full)
    return view


def aimless_view(rng, level, shots):
    layout, holes = mass.random_layout(level, rng), rng.sample(range(mass.HOLES), shots)
    return view_after(level, mass.layout_name(layout), " ".join(map(mass.hole_name, holes)))
