"""Skill and luck, each as a figure over a bar."""

from game.core.appraisal import Rating
from game.core.words import tr
from game.ui.box import Box
from game.ui.looks import Patch
from game.ui.motion import Motion
from game.ui.screen import Screen
from game.ui.text import SMALL, Text

SKILL_COLOUR, LUCK_COLOUR = (14, 104, 66), (196, 124, 10)

_TRACK = Patch((110, 66, 22, 44), 5, sunken=True)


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
