"""The top of a result: the outcome, the opponent's face and last word, and the figures."""

from collections.abc import Sequence
from typing import NamedTuple

from game.modes.ending import Figure
from game.screens.board import crown
from game.screens.common import opponents
from game.ui.box import Box
from game.ui.looks import Outline, Patch, Slab, Sprite
from game.ui.nodes import Motion
from game.ui.screen import Screen
from game.ui.text import BODY, SMALL, Text
from game.ui.theme import CREAM, GOLD, INK, Colour


class ResultHeader(NamedTuple):
    verdict: str
    lines: Sequence[str]  # A low header shows only the last.
    figures: Sequence[Figure]
    shines: bool
    computer: str | None
    mood: str
    pin: str  # The winner's colour, if one of two players has won.

    def draw(self, screen: Screen, box: Box) -> None:
        ink = INK if self.shines else CREAM
        screen.draw("plaque", box, Slab("brass" if self.shines else "walnut", 18, 8))
        screen.draw("plaque:inlay", box.inset(5), Outline((*(INK if self.shines else GOLD), 90), 14, 1.5))
        inside = box.inset(10, 9).moved(0, 2)
        if self.computer or self.pin:
            face, inside = inside.cut_left(min(inside.h, inside.w * 0.34), 4)
            if self.computer:
                screen.draw("opponent:disc", face.square(0.98), Patch((255, 244, 214, 150), 99))
                opponents.draw(screen, "opponent", face, self.computer, self.mood)
            else:
                screen.draw("winner", face.square(0.8), Sprite(f"pin-{self.pin}"))
            if self.pin and not (self.computer and self.shines):
                crown.draw(screen, "winner:crown", face)
        shares = 4 + 3 * bool(self.lines) + 3 * bool(self.figures)
        part = min(inside.h / shares, 16)
        verdict, rest = inside.middle(inside.w, part * shares).cut_top(4 * part, 0)
        if self.pin and self.computer and self.shines:  # The face beside it is the loser's.
            own, verdict = verdict.at_most(5.5 * verdict.h, verdict.h).cut_left(verdict.h, 0)
            screen.draw("winner", own.square(0.7).moved(0, own.h * 0.2), Sprite(f"pin-{self.pin}"))
            crown.draw(screen, "winner:crown", own.square(1.1).moved(0, own.h * 0.24))
        words = Text(self.verdict, min(3.3 * part, 44), INK if self.shines else GOLD, bold=True)
        screen.text("verdict", verdict, words, "subheading")
        if self.lines:
            line, rest = rest.cut_top(3 * part, 0)
            shown = "\n".join(self.lines if line.h > 29 else self.lines[-1:])
            screen.text("line", line, Text(shown, SMALL + 3 * (part > 12), ink))
        if self.figures:
            draw_figures(screen, rest, self.figures, ink)


def draw_figures(screen: Screen, box: Box, figures: Sequence[Figure], ink: Colour) -> None:
    size = min(box.h * 0.8, 34)
    labels = [Text(label, BODY if box.h > 32 else SMALL, ink, align=1) for label, _ in figures]
    numbers = [Text(str(value), size, ink, bold=True, align=0) for _, value in figures]
    spare = box.w - sum(number.width + 5 for number in numbers) - 10 * (len(figures) - 1)
    shrink = min(spare / sum(label.width + 2 for label in labels), 1)
    gap = min((spare - shrink * sum(label.width + 2 for label in labels)) / len(figures), 14) + 10
    widths = [
        (label.width + 2) * shrink + number.width + 5 for label, number in zip(labels, numbers, strict=True)
    ]
    rest = box.middle(sum(widths) + gap * (len(figures) - 1), box.h)
    for index, (label, number, width) in enumerate(zip(labels, numbers, widths, strict=True)):
        place, rest = rest.cut_left(width, gap)
        screen.element(f"figure{index}", place, "text", f"{label.text}: {number.text}")
        value, words = place.cut_right(number.width + 1, 4)
        screen.draw(f"figure{index}:label", words.moved(0, size * 0.08), label)
        screen.draw(f"figure{index}:value", value, number, Motion(fade=False, duration=400, count_from=0))
