"""Tells a player who is looking elsewhere what a friend has done at a table."""

from typing import NamedTuple

from game.core.text.phrases import Phrase
from game.core.text.translation import translated
from game.play import names
from game.remote.player_message import ANSWER
from game.remote.session import RemoteSession
from game.screens.common.context import Notice
from game.screens.remote.room_screens import RoomScreens
from game.screens.services import Services
from game.screens.settings import notifications
from game.storage.collections.matches import Turn


class Standing(NamedTuple):
    """As much of a table as is worth a call."""

    turn: Turn = Turn.JOINING
    number: int = 0
    their_moves: int = 0  # But for the answers, which their device gives by itself.

    @staticmethod
    def of(session: RemoteSession) -> "Standing":
        peer = session.peer
        moves = sum(not move.startswith(ANSWER) for move in peer.their_log.moves)
        return Standing(session.turn, peer.room.own.number, moves)


class Calls:
    def __init__(self, services: Services) -> None:
        self._services, self._context, self._bell = services, services.context, services.host.bell
        self._unseen: dict[RoomScreens, Phrase] = {}
        self._shown = ""

    def tell(self, screens: RoomScreens, session: RemoteSession, before: Standing) -> None:
        if self._is_seen(screens) or not (news := _news(session, before)):
            return
        context = self._context
        self._drop(screens)
        self._unseen[screens] = news
        context.sound("hit")
        if not screens.is_on_screen and not context.scene.lists_tables:
            context.notice(Notice(news, (Phrase("Open"), screens.enter)))
        elif not screens.is_in_front:
            context.say(translated(news), shown=False)
        self._show()
        if self._bell and notifications.are_on(self._services):
            self._bell.notify(translated(news))

    def drop_seen(self) -> None:
        for screens in [each for each in self._unseen if self._is_seen(each) or each.has_closed]:
            self._drop(screens)
        self._show()

    def _is_seen(self, screens: RoomScreens) -> bool:
        return screens.is_in_front and not (self._bell and self._bell.is_hidden())

    def _drop(self, screens: RoomScreens) -> None:
        if news := self._unseen.pop(screens, None):
            self._context.dismiss(news)

    def _show(self) -> None:
        text = next(map(translated, reversed(self._unseen.values())), "")
        if self._bell and text != self._shown:
            self._shown = text
            self._bell.show(text)


def _news(session: RemoteSession, before: Standing) -> Phrase | None:
    now = Standing.of(session)
    if now == before or now.turn is Turn.JOINING or not session.is_stored:
        return None
    name = names.friend(session.table.view)
    if before.turn is Turn.JOINING:
        return Phrase("{name} is at the table.", name=name)
    match now.turn:
        case Turn.YOURS:
            return Phrase("Your turn against {name}.", name=name)
        case Turn.THEIRS if (now.number, now.their_moves) != (before.number, before.their_moves):
            return Phrase("{name} has made a move.", name=name)
        case Turn.OVER if before.turn is not Turn.REMATCH:
            return Phrase("Your match against {name} is over.", name=name)
        case Turn.REMATCH:
            return Phrase("{name} wants a rematch.", name=name)
        case Turn.CALLED_OFF:
            return Phrase("{name} has called the match off.", name=name)
    return None
