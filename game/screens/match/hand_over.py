"""Between two people: nothing secret is on the screen until the right one says that it is theirs."""

from game.core.text.translation import tr
from game.play import names
from game.play.view import View
from game.screens.common import widgets
from game.screens.common.context import BaseScene, Context
from game.screens.common.widgets import Button
from game.ui.looks import Slab, Sprite
from game.ui.screen import Action, Screen
from game.ui.text import HEADING, TITLE, Text
from game.ui.theme import CREAM, GOLD


class HandOver(BaseScene):
    def __init__(self, context: Context, view: View, ready: Action) -> None:
        super().__init__(context)
        self.view, self._ready = view, ready

    def build(self, screen: Screen) -> None:
        view, seat = self.view, self.view.match.turn
        name, other = names.player(view, seat), names.player(view, 1 - seat)
        if view.hiding:
            lead, line = (
                tr("Pass the device to {name}", name=name),
                tr("{name}, please look away.", name=other),
            )
        else:
            lead, line = tr("{name} is next", name=name), tr("The secrets are covered. Both may look.")
        body = widgets.title_bar(screen, self, view.match.game.title())
        card, row = widgets.card_and_foot(body, 520, 320)
        screen.draw("screen", card, Slab("walnut", 18, 10))
        pin, words = card.inset(18, 14).cut_top(card.h * 0.4, 0)
        first, second = words.rows(2, 0)
        screen.draw("pin", pin.square(), Sprite(f"pin-{names.COLOURS[seat]}"))
        screen.text("lead", first, Text(lead, TITLE + 2, GOLD, bold=True))
        screen.text("line", second, Text(line, HEADING - 1, CREAM, rise=0.2))
        widgets.foot(
            screen,
            row,
            [Button("ready", tr("Ready"), self._ready, "primary", "tick", f"{tr('Ready')}: {lead}")],
        )
        screen.intro = ""
