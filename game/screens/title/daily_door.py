"""The Daily on the title: today's leaf, what is left of it, and the streak."""

from game.core.jobs import Job
from game.core.text.translation import tr
from game.modes import streaks
from game.screens.common import signs
from game.storage.collections.days import DAYS
from game.storage.collections.puzzles import SOLVED, SOLVED_PUZZLES
from game.storage.store import Store
from game.ui.box import Box
from game.ui.screen import Action, Screen
from game.ui.text import BODY, SMALL, Text


class DailyDoor:
    def __init__(self, store: Store, today: str) -> None:
        self._store, self._today, self._played = store, today, streaks.played_on(store, today)
        self.waits, self._streak = not all(self._played), 0

    def counting(self) -> Job[None] | None:
        """The streak may take years of scores to count, so the first frame does not wait for it."""
        return None if self._store.is_empty(DAYS) and self._store.is_empty(SOLVED_PUZZLES) else self._count()

    def _count(self) -> Job[None]:
        self._streak, _ = streaks.now_and_best((yield from streaks.kept_dates(self._store)), self._today)

    def draw(self, screen: Screen, box: Box, press: Action, style: str) -> None:
        left = self._played.count(False)
        line = tr("Left today: {count}", count=left) if left else tr("Come back tomorrow")
        line = line if any(self._played) else tr("New today")
        streak = f" {tr('Streak')}: {self._streak}." if self._streak else ""
        screen.button("daily", box, "", press, style, label=f"{tr('Daily')}: {line}.{streak}")
        ink, inside, align = screen.ink_on(style), box.inset(min(box.h / 9, 14)), 0.5
        if box.h > box.w * 0.8:
            words, leaf = inside.cut_bottom(min(inside.h * 0.5, 124), 4)
        else:
            (leaf, words), align = inside.cut_left(min(inside.h, inside.w * 0.36), 12), 0
        signs.day_leaf(screen, "daily:leaf", leaf.at_most(250, 250).square(), self._today)
        words = words.at_most(words.w, 116)
        title, words = words.cut_top(words.h * 0.4, 0)
        marks, words = words.cut_bottom(min(words.h * 0.42, 26), 2)
        screen.draw("daily:title", title, Text(tr("Daily"), 34, ink, True, align))
        screen.draw("daily:line", words, Text(line, BODY if words.w > 260 else SMALL, ink, align=align))
        self._draw_marks(screen, marks, style, align)

    def _draw_marks(self, screen: Screen, box: Box, style: str, align: float) -> None:
        ink, seals = screen.ink_on(style), (box.h + 4) * len(self._played)
        width = min(seals + 70 * bool(self._streak), box.w)
        row, rest = Box(box.x + (box.w - width) * align, box.y, width, box.h).cut_left(seals, 0)
        for at, (is_over, place) in enumerate(
            zip(self._played, row.columns(len(self._played), 0), strict=True)
        ):
            signs.seal(screen, f"daily:seal{at}", place.square(), SOLVED * is_over, ink)
        if self._streak:
            signs.streak(screen, "daily:streak", rest, self._streak, ink)
