"""Grids in words."""

from game.core.text.phrases import spelled
from game.core.text.translation import tr
from game.games.mass.hunt import EMPTY, FULL, OUT, HunterView
from game.games.mass.size import Hole, Layout, Size


def answer(given: str) -> str:
    return tr("EMPTY") if given == EMPTY else tr("FULL")


def shot(size: Size, hole: Hole, given: str) -> str:
    return f"{size.hole_name(hole)} {answer(given)}"


def states(view: HunterView, layout: Layout | None) -> dict[int, str]:
    """What is in each hole that has anything."""
    empty, full = tr("EMPTY"), tr("FULL")
    found = dict.fromkeys((hole for bar in layout or () for hole in bar), tr("mass"))
    found |= {shot.hole: empty if shot.answer == EMPTY else full for shot in view.turns}
    return found | dict.fromkeys((hole for bar in view.out for hole in bar), f"{full}, {tr('out')}")


def summary(view: HunterView, layout: Layout | None) -> str:
    groups = {
        tr("Masses"): map(view.size.bar_name, layout or ()),
        tr("FULL"): (view.size.hole_name(shot.hole) for shot in view.turns if shot.answer != EMPTY),
        tr("EMPTY"): (view.size.hole_name(shot.hole) for shot in view.turns if shot.answer == EMPTY),
    }
    return " ".join(f"{title}: {listed}." for title, names in groups.items() if (listed := ", ".join(names)))


def lesson_opening(view: HunterView) -> str:
    return tr(
        "Masses to find: {count}. Each is {length} holes in a line, and they never touch.",
        count=view.level,
        length=spelled(view.size.bar),
    )


def lesson_news(view: HunterView) -> str:
    """It holds for the latest answer, wherever the player guessed."""
    if not view.turns:
        return ""
    return {
        EMPTY: tr("EMPTY: a bare pin marks the miss. In a match, the turn would now pass."),
        FULL: tr("FULL! A hit is a point, and you guess again."),
        OUT: tr("All its holes are hit, so this mass is out. That is one point more."),
    }[view.turns[-1].answer]
