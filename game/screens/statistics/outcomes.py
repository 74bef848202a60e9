"""A page of the statistics: a bar of wins, draws and losses for each opponent, and for each variant."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.core.game import FRIEND
from game.core.jobs import Job, at_once
from game.core.text.translation import tr
from game.play import names
from game.screens.common import opponents
from game.storage.collections.results import DRAWN, LOST, OPPONENTS, OUTCOMES, WON, Summary
from game.ui.box import Box
from game.ui.looks import Patch, Sprite
from game.ui.screen import Screen
from game.ui.text import BODY, SMALL, Text
from game.ui.theme import CREAM, INK

_GROOVE = Patch((150, 104, 50, 34), 7)
# A fill, the ink on it, and a sign, so that nothing is told by colour alone.
_LOOKS = {
    WON: ((16, 104, 62), CREAM, "icon-tick"),
    DRAWN: ((222, 192, 138), INK, "icon-equal"),
    LOST: ((150, 34, 28), CREAM, "icon-close"),
}
_SIGN, _NAME, _TALLEST_LINE = 13, 84, 76


class _Bar(NamedTuple):
    key: str
    name: str
    tally: Counter[str]
    detail: str = ""  # For a screen reader.


class OutcomesChart:
    """Of one game at one size. `variants` has the name of each."""

    def __init__(self, title: str, variants: Mapping[str, str], summaries: Iterable[Summary]) -> None:
        self._title, self._names = title, variants
        self._played = [each for each in summaries if each.variant in variants]
        self._variants = self._by_variant(self._played)
        self._opponents = [self._against(opponent) for opponent in OPPONENTS]

    def prepare(self) -> Job[None]:
        return at_once(None)

    def draw(self, screen: Screen, prefix: str, box: Box) -> tuple[str, str]:
        legend, box = box.cut_top(18, 4)
        _draw_legend(screen, prefix, legend)
        note = tr("Matches with help: {helped}.", helped=sum(each.helped for each in self._played))
        if len(self._variants) == 1:
            note = f"{self._variants[0].name}. {note}"
        else:
            share = len(self._variants) / (len(self._variants) + len(OPPONENTS))
            part, box = (
                box.cut_right(box.w / 2, 12) if box.w > 2 * box.h else box.cut_bottom(box.h * share * 0.8)
            )
            _draw_bars(screen, f"{prefix}variant", part, self._variants)
        _draw_bars(screen, f"{prefix}against", box, self._opponents)
        return tr("{game}: won, drawn, lost", game=self._title), note

    def _by_variant(self, played: Sequence[Summary]) -> list[_Bar]:
        bars = (
            _Bar(str(index), name, Counter(each.outcome for each in played if each.variant == variant))
            for index, (variant, name) in enumerate(self._names.items())
        )
        return [bar for bar in bars if bar.tally]

    def _against(self, opponent: str) -> _Bar:
        faced = [each for each in self._played if each.opponent == opponent]
        detail = " ".join(map(_in_words, self._by_variant(faced))) if len(self._variants) > 1 else ""
        name = tr("Friend") if opponent == FRIEND else names.animal(opponent)
        return _Bar(opponent, name, Counter(each.outcome for each in faced), detail)


def _outcome_names() -> dict[str, str]:
    return {WON: tr("won"), DRAWN: tr("drawn"), LOST: tr("lost")}


def _in_words(bar: _Bar) -> str:
    figures = ", ".join(f"{word} {bar.tally[outcome]}" for outcome, word in _outcome_names().items())
    return f"{bar.name}: {figures}. {bar.detail}".rstrip()


def _draw_legend(screen: Screen, prefix: str, box: Box) -> None:
    texts = {outcome: Text(word, SMALL - 1, align=0) for outcome, word in _outcome_names().items()}
    rest = box.at_most(sum(text.width + box.h + 14 for text in texts.values()), box.h)
    for outcome, text in texts.items():
        (fill, ink, sign), name = _LOOKS[outcome], f"{prefix}legend-{outcome}"
        swatch, rest = rest.cut_left(box.h, 4)
        words, rest = rest.cut_left(text.width + 2)
        screen.draw(name, swatch, Patch(fill, 5))
        screen.draw(f"{name}:sign", swatch.middle(_SIGN, _SIGN), Sprite(sign, ink))
        screen.draw(f"{name}:word", words, text)


def _draw_bars(screen: Screen, prefix: str, box: Box, bars: Sequence[_Bar]) -> None:
    longest = max(bar.tally.total() for bar in bars)
    lines = box.at_most(box.w, _TALLEST_LINE * len(bars)).rows(len(bars), 0)
    for bar, line in zip(bars, lines, strict=True):
        name = f"{prefix}-{bar.key}"
        screen.element(name, line, "img", _in_words(bar))
        words, groove = line.cut_left(_NAME + 44 * (box.w > 380), 4)
        if bar.key in OPPONENTS:
            face, words = words.cut_left(min(line.h, words.w * 0.48), 2)
            _draw_face(screen, name, face, bar)
        screen.draw(f"{name}:name", words, Text(bar.name, BODY if box.w > 380 else SMALL - 1, align=0))
        _draw_bar(screen, name, groove.at_most(groove.w, min(line.h - 3, 34)), bar.tally, longest)


def _draw_face(screen: Screen, name: str, box: Box, bar: _Bar) -> None:
    if bar.key == FRIEND:
        screen.draw(f"{name}:pin", box.square(0.8), Sprite("pin-blue"))
        return
    lead = bar.tally[WON] - bar.tally[LOST]
    mood = opponents.WINCING if lead > 0 else opponents.BEAMING if lead else opponents.CALM
    opponents.draw(screen, name, box, bar.key, mood)


def _draw_bar(screen: Screen, name: str, groove: Box, tally: Counter[str], longest: int) -> None:
    """Each part is as long as its share of the longest bar, but never too short for its figure."""
    screen.draw(f"{name}:groove", groove, _GROOVE)
    figures = {each: Text(str(tally[each]), SMALL, _LOOKS[each][1], True) for each in OUTCOMES if tally[each]}
    least = {each: figure.width + _SIGN + 10 for each, figure in figures.items()}
    extra = {each: max(groove.w * tally[each] / longest - least[each], 0) for each in figures}
    fitting = min((groove.w - sum(least.values())) / max(sum(extra.values()), 1), 1)
    for outcome, figure in figures.items():
        part, groove = groove.cut_left(least[outcome] + extra[outcome] * fitting, 0)
        fill, ink, sign = _LOOKS[outcome]
        screen.draw(f"{name}:{outcome}", part.inset(0.5, 0), Patch(fill, 7))
        mark, number = part.at_most(least[outcome] - 6, part.h).cut_left(_SIGN, 0)
        screen.draw(f"{name}:{outcome}-sign", mark.square(), Sprite(sign, ink))
        screen.draw(f"{name}:{outcome}-count", number, figure)
