"""Results, streaks, and the spread of guesses beside the master's."""

from collections import Counter

from game.code import rules as code
from game.code.opponents.master_spread import master_spread
from game.core.thinking import Thinking
from game.core.words import tr
from game.mass import rules as mass
from game.modes import daily
from game.screens import columns, names, widgets
from game.screens.history import History
from game.screens.set_up import clue_kinds
from game.screens.widgets import Button, Paged
from game.storage import results
from game.storage.settings import SERIES
from game.ui.box import Box
from game.ui.looks import Patch
from game.ui.screen import Screen
from game.ui.text import HEADING, SMALL, Text
from game.ui.theme import FADED_INK

_OWN = Patch((150, 34, 28), 3)
_MASTER = Patch((206, 172, 116), 3)
_LAST_COLUMN = 9  # And all that took longer, or were never cracked.


class Statistics(Paged):
    def shown(self) -> None:
        self.results, self.days = results.load(self.context.store), daily.load(self.context.store)
        self.master: dict[str, Counter[int]] = {}
        self.job = self._count_master()

    def storage_changed(self) -> None:
        self.shown()

    def _count_master(self) -> Thinking[None]:
        for kind in code.CLUE_KINDS:
            self.master[kind] = yield from master_spread(kind)

    def build(self, screen: Screen) -> None:
        context = self.context
        card, row = widgets.card_and_foot(widgets.title_bar(screen, self, tr("Statistics")), 620, 400)
        kinds = [kind for kind in code.CLUE_KINDS if kind == "counts" or results.spread(self.results, kind)]
        pages = ["code", "mass", *kinds]
        pager = self.pager(len(pages))
        screen.draw("card", card, widgets.PAPER)
        title, rest = card.inset(12, 8).cut_top(34 if card.h > 240 else 24, 0)
        note, rest = rest.cut_bottom(56 if card.h > 240 else 32, 2)
        page = pages[self.page]
        heading, remark = (self._draw_spread if page in kinds else self._draw_results)(screen, rest, page)
        screen.text("title", title, Text(heading, HEADING, bold=True), "subheading")
        screen.text("note", note, Text(remark, SMALL, FADED_INK))
        past = Button("history", tr("Past matches"), lambda: context.open(History(context)))
        widgets.foot(screen, row, [past], pager)

    def _draw_results(self, screen: Screen, box: Box, game: str) -> tuple[str, str]:
        played = [result for result in self.results if result.game == game]
        if game == "code":
            corner, variants = tr("Clues"), clue_kinds()
        else:
            corner = tr("Level")
            variants = {**{str(level): str(level) for level in mass.LEVELS}, str(SERIES): "1–4"}
        lines = [[corner, *variants.values()]]
        for opponent, name in names.opponents().items():
            tallies = (
                results.tally(each for each in played if each[2:4] == (variant, opponent))
                for variant in variants
            )
            lines.append([name, *("-".join(map(str, tally)) if any(tally) else "–" for tally in tallies)])
        heading = tr("{game}: won, drawn, lost", game=names.game(game))
        columns.draw_table(screen, box, heading, lines, 0.22 if game == "mass" else 0.34)
        now, best = results.streaks(played)
        days, most_days = daily.streaks(self.days[game], self.context.host.today())
        return heading, tr(
            "Wins in a row: {now} (best {best}). Daily streak: {days} (best {most_days}). Matches with "
            "help: {helped}.",
            now=now,
            best=best,
            days=days,
            most_days=most_days,
            helped=sum(result.helped for result in played),
        )

    def _draw_spread(self, screen: Screen, box: Box, kind: str) -> tuple[str, str]:
        own = Counter(
            min(count or _LAST_COLUMN, _LAST_COLUMN) for count in results.spread(self.results, kind)
        )
        series = {tr("You"): (own, _OWN), tr("Master"): (self.master.get(kind, Counter()), _MASTER)}
        shares = {
            name: [counts[n] / max(counts.total(), 1) for n in range(1, _LAST_COLUMN + 1)]
            for name, (counts, _) in series.items()
        }
        tallest = max(0.01, *(max(each) for each in shares.values()))
        legend, box = box.cut_top(20, 4)
        labels, bars = box.cut_bottom(18, 2)
        screen.draw("axis", Box(bars.x, bars.bottom, bars.w, 1), Patch(FADED_INK, 0))
        for index, place in enumerate(labels.columns(_LAST_COLUMN, 0)):
            screen.draw(
                f"label{index}",
                place,
                Text(f"{index + 1}{'+' * (index + 1 == _LAST_COLUMN)}", SMALL, bold=True),
            )
        for side, (name, (_, look)) in enumerate(series.items()):
            swatch, words = legend.at_most(220, 20).columns(2)[side].cut_left(14, 6)
            screen.draw(f"legend{side}", swatch.square(), look)
            screen.draw(f"legend{side}:name", words, Text(name, SMALL, align=0))
            for index, column in enumerate(bars.columns(_LAST_COLUMN, 0)):
                if share := shares[name][index]:
                    place = column.inset(column.w * 0.05, 0).columns(2, 1)[side]
                    bar = place.cut_bottom(max((place.h - 16) * share / tallest, 3))[0]
                    screen.draw(f"bar{side}-{index}", bar, look)
                    if share >= 0.005:
                        figure = Box(bar.x - 6, bar.y - 16, bar.w + 12, 16)
                        screen.draw(
                            f"bar{side}-{index}:share", figure, Text(f"{100 * share:.0f}", 11, FADED_INK)
                        )
        spoken = (
            f"{name} – " + ", ".join(f"{index + 1}: {share:.0%}" for index, share in enumerate(each) if share)
            for name, each in shares.items()
            if any(each)
        )
        heading = tr("Guesses needed, in percent of codes ({clues})", clues=clue_kinds()[kind])
        screen.element("chart", box, "img", ". ".join((heading, *spoken)))
        return heading, tr(
            "Your codes against the computer, with no help: {count}. The master's bars cover all 1,680.",
            count=own.total(),
        )
