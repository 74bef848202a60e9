"""How a guess's grade is shown, and skill and luck, each as a figure over a bar."""

from collections import Counter
from collections.abc import Sequence

from game.core.appraisal import Rating
from game.core.text.translation import tr
from game.core.verdict import BEST, FAIR, GOOD, GRADES, POOR, WASTED, Verdict
from game.ui.box import Box
from game.ui.looks import Patch
from game.ui.nodes import Motion
from game.ui.screen import Screen
from game.ui.text import SMALL, Text
from game.ui.theme import INK

COLOURS = {
    BEST: (14, 104, 66),
    GOOD: (28, 92, 150),
    FAIR: (128, 92, 8),
    POOR: (168, 66, 14),
    WASTED: (140, 22, 34),
}

SKILL_COLOUR, LUCK_COLOUR = (14, 104, 66), (196, 124, 10)

_TRACK = Patch((110, 66, 22, 44), 5, sunken=True)


def name(grade: str) -> str:
    return {BEST: tr("Best"), GOOD: tr("Good"), FAIR: tr("Fair"), POOR: tr("Poor"), WASTED: tr("Wasted")}[
        grade
    ]


def summary(screen: Screen, box: Box, verdicts: Sequence[Verdict | None], current: int) -> None:
    """The grades of a side's moves in their order, over a key that counts them."""
    key, marks = box.cut_bottom(18, 2)
    _timeline(screen, marks, verdicts, current)
    counts = Counter(verdict.grade for verdict in verdicts if verdict)
    entries = {
        grade: Text(f"{name(grade)} {counts[grade]}", 12, align=0) for grade in GRADES if counts[grade]
    }
    if not entries:
        return
    screen.element("summary", key, "text", " · ".join(text.text for text in entries.values()))
    needed = sum(text.width + 20 for text in entries.values())
    rest = key.at_most(needed, key.h)
    for grade, text in entries.items():
        place, rest = rest.cut_left((text.width + 20) * min(key.w / needed, 1), 0)
        swatch, words = place.cut_left(9, 2)
        screen.draw(f"summary:{grade}", swatch.square(), Patch(COLOURS[grade], 2))
        screen.draw(f"summary:{grade}:text", words, text)


def _timeline(screen: Screen, box: Box, verdicts: Sequence[Verdict | None], current: int) -> None:
    """One mark for each move of a side: the better the grade, the taller."""
    for index, (verdict, place) in enumerate(
        zip(verdicts, box.at_most(30 * len(verdicts), box.h).columns(len(verdicts), 0), strict=True)
    ):
        pointer, room = place.inset(place.w * 0.1, 0).cut_bottom(4, 3)
        if index == current:
            screen.draw("timeline:current", pointer, Patch(INK, 2))
        if verdict:
            mark = room.cut_bottom(room.h * (1 - GRADES.index(verdict.grade) / len(GRADES)))[0]
            screen.draw(f"timeline{index}", mark, Patch(COLOURS[verdict.grade], 3))


def draw(screen: Screen, name: str, box: Box, rating: Rating | None, whose: str = "") -> None:
    """With no rating yet, only the tracks."""
    kinds = (("skill", tr("Skill"), SKILL_COLOUR), ("luck", tr("Luck"), LUCK_COLOUR))
    for index, place in enumerate(box.at_most(box.w, 44).columns(2, 10)):
        (kind, title, colour), (track, words) = kinds[index], place.inset(0, 2).cut_bottom(10, 1)
        key = f"{name}{kind}"
        heading = Text(title, SMALL + 1, bold=True, align=0)
        words, figure = words.cut_left(min(heading.width + 1, words.w * 0.58), 4)
        screen.draw(f"{key}:title", words.cut_bottom(20)[0].moved(0, -1), heading)
        screen.draw(f"{key}:track", track, _TRACK)
        if rating:
            value = rating[index]
            label = tr("{title}: {value} of 100", title=title, value=value)
            screen.element(key, place, "text", f"{whose} – {label}" if whose else label)
            count = Motion(fade=False, duration=400, count_from=0)
            screen.draw(f"{key}:value", figure, Text(str(value), 24, bold=True, align=0, rise=1), count)
            bar = track.cut_left(track.h + (track.w - track.h) * value / 100)[0]
            screen.draw(f"{key}:bar", bar, Patch(colour, 5), Motion(duration=400))
