"""The challenges that were sent and received, friend by friend, each under the running score."""

from functools import partial

from game.core.digits import mistyped
from game.core.text import translation
from game.core.text.phrases import Refusal
from game.core.text.translation import tr
from game.modes import challenge, challenge_history
from game.modes.challenge_history import Rivalry
from game.modes.solo import score_in_words
from game.play import names
from game.screens.common import widgets
from game.screens.common.dialog import Dialog
from game.screens.common.widgets import Paged
from game.screens.friends.code_opening import open_code
from game.screens.result.result import Result
from game.screens.services import Services
from game.sharing import codes, signatures
from game.storage.collections.challenges import ChallengeEntry
from game.ui.box import TOUCH, Box
from game.ui.looks import Slab
from game.ui.screen import Screen
from game.ui.text import BODY, HEADING, SMALL, Text
from game.ui.theme import CREAM, GOLD

_ROW, _BETWEEN = 48, 6


class FriendScores(Paged):
    def __init__(self, services: Services) -> None:
        super().__init__(services.context)
        self.services = services

    def shown(self) -> None:
        self.rivalries = challenge_history.by_friend(
            challenge_history.entries_in(self.services.profile.store)
        )

    def outdated(self) -> None:
        self.shown()

    def build(self, screen: Screen) -> None:
        rest, row = widgets.card_and_foot(widgets.title_bar(screen, self, tr("Friends and scores")), 560, 640)
        note, rest = rest.cut_bottom(34, 0)
        pages = self._pages(max(int((rest.h + _BETWEEN) / (_ROW + _BETWEEN)), 2))
        pager = self.pager(len(pages))
        if not self.rivalries:
            none = tr("Send a challenge or open one, and it will be here.")
            screen.text("none", rest, Text(none, BODY + 2, screen.theme.text))
        for index, line in enumerate(pages[self.page]):
            place, rest = rest.cut_top(_ROW, _BETWEEN)
            if isinstance(line, Rivalry):
                self._draw_score(screen, f"rival{index}", place, line)
            else:
                self._draw_entry(screen, f"entry{index}", place.inset(10, 0), line)
        screen.text("note", note, Text(challenge.rounds_rule(), SMALL, screen.theme.soft_text))
        widgets.foot(screen, row, [], pager)

    def _pages(self, each: int) -> list[list[Rivalry | ChallengeEntry]]:
        """Every page begins with a friend, and none ends with one."""
        pages: list[list[Rivalry | ChallengeEntry]] = [[]]
        for rivalry in self.rivalries:
            for index, entry in enumerate(reversed(rivalry.entries)):
                if len(pages[-1]) + (2 if index == 0 else 1) > each:
                    pages.append([])
                pages[-1] += [entry] if index and pages[-1] else [rivalry, entry]
        return pages

    def _draw_score(self, screen: Screen, name: str, box: Box, rivalry: Rivalry) -> None:
        friend = names.shortened(signatures.tidied(rivalry.friend)) or tr("Friend")
        button, box = box.cut_right(TOUCH, _BETWEEN)
        screen.draw(f"{name}:face", box, Slab("walnut", 12, 3))
        screen.element(name, box, "subheading", challenge.standing(rivalry))
        own, rest = box.inset(10, 2).cut_left(box.w * 0.22, 0)
        score, other = rest.cut_left(84, 0)
        screen.draw(f"{name}:own", own, Text(tr("You"), BODY, CREAM, align=1))
        screen.draw(
            f"{name}:score", score, Text(f"{rivalry.own} – {rivalry.theirs}", HEADING + 4, GOLD, bold=True)
        )
        screen.draw(f"{name}:friend", other, Text(friend, BODY + 1, CREAM, bold=True, align=0))
        again, label = partial(self.services.challenge, rivalry.friend), f"{tr('New challenge')}: {friend}"
        screen.button(f"{name}-again", button, "", again, "primary", "plus", label)

    def _draw_entry(self, screen: Screen, name: str, box: Box, entry: ChallengeEntry) -> None:
        game = next(game for game in self.services.profile.games if game.name == entry.game)
        way, date = (
            tr("Sent") if entry.sent else tr("Received"),
            translation.plain(translation.date(entry.date)),
        )
        if not entry.score:
            state = tr("No result yet. Send it again.") if entry.sent else tr("Not finished. Play it.")
        else:
            state = score_in_words(game, entry.score)
        title = f"{game.title()} · {way} · {date}"
        widgets.list_button(screen, name, box, title, state, partial(self._open, entry), f"{title}. {state}")
        screen.start = screen.start or name

    def _open(self, entry: ChallengeEntry) -> None:
        services, context = self.services, self.context
        if entry.score and (saved := services.profile.past_by_id(entry.match)):
            context.open(Result(services, saved))
        elif entry.score:
            context.open(
                Dialog(context, tr("Challenge"), tr("This try is no longer among the past matches."))
            )
        elif entry.sent:
            self._send_again(entry)
        else:
            open_code(services, entry.code, signatures.tidied(entry.friend))

    def _send_again(self, entry: ChallengeEntry) -> None:
        services, context = self.services, self.context
        try:
            sent = codes.parse(entry.code, services.profile.games)
            if not isinstance(sent, codes.Challenge):
                raise mistyped()
        except Refusal as reason:
            context.open(Dialog(context, tr("Challenge"), translation.translated(reason)))
        else:
            services.share(challenge.message(*sent, context.settings.name, services.host))
