"""A page of the statistics: the guesses that each code took, beside the master's."""

from collections import Counter
from collections.abc import Mapping

from game.core.game import sized_variant
from game.core.jobs import Job
from game.core.text.translation import number, tr
from game.games.code.clues import CLUE_KINDS
from game.games.code.game import NOT_CRACKED
from game.games.code.opponents.book import TABLES, master_spread
from game.games.code.screens.wording import clue_kinds
from game.games.code.size import SIZES, STANDARD, Size, preset_name
from game.screens.game_screens import Chart
from game.ui.box import Box
from game.ui.looks import Patch
from game.ui.screen import Screen
from game.ui.text import SMALL, Text
from game.ui.theme import FADED_INK

_OWN = Patch((150, 34, 28), 3)
_MASTER = Patch((206, 172, 116), 3)
_COLUMNS = range(1, 10)  # The last also has all that took longer, or were never cracked.


def charts(counts: Mapping[str, list[int]]) -> list[Chart]:
    return [
        GuessesChart(SIZES[key], kind, own)
        for key in sorted(SIZES)
        for kind in CLUE_KINDS
        if (own := counts.get(sized_variant(kind, key)))
    ]


class GuessesChart:
    def __init__(self, size: Size, kind: str, counts: list[int]) -> None:
        self._size, self._kind, last = size, kind, _COLUMNS[-1]
        self._has_master = (size, kind) in TABLES  # Without a table, its games would take minutes to count.
        self._own = Counter(last if count == NOT_CRACKED else min(count, last) for count in counts)
        self._master: Counter[int] = Counter()

    def prepare(self) -> Job[None]:
        if self._has_master:
            self._master = yield from master_spread(self._size, self._kind)

    def draw(self, screen: Screen, prefix: str, box: Box) -> tuple[str, str]:
        series = [(tr("You"), _shares(self._own), _OWN)]
        series += [(tr("Owl"), _shares(self._master), _MASTER)] if self._has_master else []
        tallest = max(0.01, *(max(shares) for _, shares, _ in series))
        legend, box = box.cut_top(20, 4)
        labels, bars = box.cut_bottom(18, 2)
        screen.draw(f"{prefix}axis", Box(bars.x, bars.bottom, bars.w, 1), Patch(FADED_INK, 0))
        for index, place in enumerate(labels.columns(len(_COLUMNS), 0)):
            label = f"{index + 1}+" if index + 1 == _COLUMNS[-1] else str(index + 1)
            screen.draw(f"{prefix}label{index}", place, Text(label, SMALL, bold=True))
        for side, (name, shares, look) in enumerate(series):
            swatch, words = legend.at_most(220, 20).columns(2)[side].cut_left(14, 6)
            screen.draw(f"{prefix}legend{side}", swatch.square(), look)
            screen.draw(f"{prefix}legend{side}:name", words, Text(name, SMALL, align=0))
            _draw_bars(screen, prefix, bars, side, len(series), shares, tallest, look)
        spoken = (
            f"{name} – "
            + ", ".join(f"{index + 1}: {share:.0%}" for index, share in enumerate(shares) if share)
            for name, shares, _ in series
            if any(shares)
        )
        size = [] if self._size == STANDARD else [preset_name(self._size)]
        which = ", ".join([*size, clue_kinds()[self._kind]])
        heading = tr("Guesses needed, in percent of codes ({clues})", clues=which)
        screen.element(f"{prefix}chart", box, "img", ". ".join((heading, *spoken)))
        note = tr("Your codes against the computer, with no help: {count}.", count=self._own.total())
        if self._has_master:
            note += " " + tr("Owl's bars cover all {count}.", count=number(self._size.code_count))
        return heading, note


def _shares(counts: Counter[int]) -> list[float]:
    return [counts[column] / max(counts.total(), 1) for column in _COLUMNS]


def _draw_bars(
    screen: Screen,
    prefix: str,
    box: Box,
    side: int,
    sides: int,
    shares: list[float],
    tallest: float,
    look: Patch,
) -> None:
    for index, (share, column) in enumerate(zip(shares, box.columns(len(shares), 0), strict=True)):
        if share:
            place = column.inset(column.w * 0.05, 0).columns(sides, 1)[side]
            bar = place.cut_bottom(max((place.h - 16) * share / tallest, 3))[0]
            screen.draw(f"{prefix}bar{side}-{index}", bar, look)
            if share >= 0.005:
                figure = Box(bar.x - 6, bar.y - 16, bar.w + 12, 16)
                screen.draw(
                    f"{prefix}bar{side}-{index}:share", figure, Text(f"{100 * share:.0f}", 11, FADED_INK)
                )
