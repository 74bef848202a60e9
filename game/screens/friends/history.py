"""One friend: the running score, what waits, and every duel and match that the score is made of."""

from functools import partial

from game.core.text.translation import tr
from game.modes import friends
from game.modes.friends import Friend
from game.screens.common import widgets
from game.screens.common.widgets import Button, Paged
from game.screens.friends import happenings, table_picture
from game.screens.services import Services
from game.ui.box import GAP, Box
from game.ui.looks import Slab
from game.ui.screen import Screen
from game.ui.text import BODY, HEADING, SMALL, Text
from game.ui.theme import CREAM, GOLD

ROW, BETWEEN = 48, 4
_PICTURE = 160


class FriendHistory(Paged):
    lists_tables = True

    def __init__(self, services: Services, friend: Friend) -> None:
        super().__init__(services.context)
        self.services, self._friend = services, friend

    def shown(self) -> None:
        services, old = self.services, self._friend
        same = (each for each in friends.everybody(services.profile) if each.is_same_as(old))
        self._friend = friend = next(same, old)
        tables = [
            each for table, each in happenings.open_tables(services).items() if table in friend.meetings
        ]
        past = *happenings.of_duels(services, friend), *happenings.of_matches(services, friend)
        self._lines, self._score = happenings.in_order([*tables, *past]), friend.score(services.profile)

    def outdated(self) -> None:
        self.shown()

    def build(self, screen: Screen) -> None:
        friend = self._friend
        body, needed = widgets.title_bar(screen, self, friend.label), 88 + len(self._lines) * (ROW + BETWEEN)
        rest, row = widgets.card_and_foot(body, 560, min(needed + _PICTURE, 640))
        if rest.h >= needed + table_picture.LEAST_HEIGHT:
            picture, rest = rest.cut_top(rest.h - needed - GAP)
            table_picture.draw(screen, picture)
        score, rest = rest.cut_top(ROW, 2)
        note, rest = rest.cut_top(32, 4)
        self._draw_score(screen, score)
        rule = tr(
            "A win is a duel, or a match on two devices. A challenge that goes one way is only for fun."
        )
        screen.text("note", note, Text(rule, SMALL - 1, screen.theme.soft_text))
        shown, pager = self.page_of(self._lines, rest.room_for(ROW, BETWEEN))
        for index, line in enumerate(shown):
            place, rest = rest.cut_top(ROW, BETWEEN)
            label = f"{line.title}. {line.state}"
            widgets.list_button(screen, f"entry{index}", place, line.title, line.state, line.open, label)
        again = Button("challenge", tr("New challenge"), partial(self.services.challenge, friend), "primary")
        widgets.foot(screen, row, [again], pager)

    def _draw_score(self, screen: Screen, box: Box) -> None:
        name, (own, theirs) = self._friend.label, self._score
        screen.draw("score:face", box, Slab("walnut", 12, 3))
        screen.element("score", box, "subheading", friends.standing(name, self._score))
        left, rest = box.inset(10, 2).cut_left((box.w - 120) / 2, 0)
        middle, right = rest.cut_left(100, 0)
        screen.draw("score:own", left, Text(tr("You"), BODY + 1, CREAM, bold=True, align=1))
        screen.draw("score:wins", middle, Text(f"{own} – {theirs}", HEADING + 6, GOLD, bold=True))
        screen.draw("score:friend", right, Text(name, BODY + 1, CREAM, bold=True, align=0))
