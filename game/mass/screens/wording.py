"""Grids in words."""

from game.core.words import tr
from game.mass import rules as mass
from game.mass.rules import EMPTY, HunterView, Layout


def states(view: HunterView, layout: Layout | None) -> dict[int, str]:
    """What is in each hole that has anything."""
    empty, full = tr("EMPTY"), tr("FULL")
    found = dict.fromkeys((hole for bar in layout or () for hole in bar), tr("mass"))
    found |= {shot.hole: empty if shot.answer == EMPTY else full for shot in view.shots}
    return found | dict.fromkeys((hole for bar in view.out for hole in bar), f"{full}, {tr('out')}")


def summary(view: HunterView, layout: Layout | None) -> str:
    groups = {
        tr("Masses"): map(mass.bar_name, layout or ()),
        tr("FULL"): (mass.hole_name(shot.hole) for shot in view.shots if shot.answer != EMPTY),
        tr("EMPTY"): (mass.hole_name(shot.hole) for shot in view.shots if shot.answer == EMPTY),
    }
    return " ".join(f"{title}: {listed}." for title, names in groups.items() if (listed := ", ".join(names)))


def lesson(view: HunterView) -> str:
    hits = len(view.shots) - view.misses
    if not view.shots:
        return tr("A bar of four holes is hidden here. Letters are rows and numbers are columns.")
    if view.shots[-1].answer == EMPTY:
        if hits:
            return tr("EMPTY. So the bar runs another way from your hit.")
        return tr("EMPTY: a bare pin marks the miss. In a match, the turn would now pass.")
    if hits == 1:
        return tr("FULL! A hit is a point, and you guess again. The bar goes on next to it.")
    return tr("FULL again. Follow the line: all four holes put the mass out, for one point more.")
