"""Each duel and table as a line of a list: what it is, whom it waits for, and where it leads."""

from functools import partial
from typing import NamedTuple

from game.core.game import Game
from game.core.text import translation
from game.core.text.translation import tr
from game.modes import challenge_history, friends
from game.modes.friends import Friend, Pair
from game.modes.solo import score_in_words
from game.screens.friends.duel_opening import open_pair
from game.screens.menus.continue_buttons import turn_in_words
from game.screens.result.result import Result
from game.screens.services import Services
from game.storage.collections.matches import FOR_THE_PLAYER, TABLES
from game.storage.collections.results import DRAWN, LOST, WON
from game.ui.screen import Action

FINISHED, THEIRS, YOURS = range(3)  # Whom it waits for, the most pressing last.


class Happening(NamedTuple):
    waits_for: int
    stamp: str
    game: str
    kind: str
    state: str
    open: Action

    @property
    def what(self) -> str:
        return f"{self.game} · {self.kind}"

    @property
    def title(self) -> str:
        return " · ".join(filter(None, (self.what, translation.plain(translation.date(self.stamp[:10])))))


def in_order(happenings: list[Happening]) -> list[Happening]:
    return sorted(happenings, key=lambda each: each[:2], reverse=True)


def open_tables(services: Services) -> dict[str, Happening]:
    """By the id of the table."""
    found = {}
    for game in services.profile.games:
        if table := services.profile.store.get(TABLES, game.name):
            waits_for, resume = (
                YOURS if table.turn in FOR_THE_PLAYER else THEIRS,
                partial(services.resume_remote, game),
            )
            found[friends.table_of(table.id)] = Happening(
                waits_for, table.stamp, game.title(), tr("Two devices"), turn_in_words(table.turn), resume
            )
    return found


def of_duels(services: Services, friend: Friend) -> list[Happening]:
    return [_of_duel(services, pair, friend.label) for pair in friend.pairs]


def unanswered(services: Services) -> list[Happening]:
    """The challenges that were sent to nobody in particular."""
    entries = filter(friends.is_open_to_all, challenge_history.entries_in(services.profile.store))
    return [_of_duel(services, Pair(sent=entry), "") for entry in entries]


def of_matches(services: Services, friend: Friend) -> list[Happening]:
    def show(match_id: str) -> None:
        if saved := services.profile.past_by_id(match_id):
            services.context.open(Result(services, saved))

    return [
        Happening(
            FINISHED,
            line.stamp,
            _game(services, line.summary.game).title(),
            tr("Two devices"),
            _verdict(line.summary.outcome, friend.label),
            partial(show, line.id),
        )
        for line in friend.results(services.profile)
    ]


def _of_duel(services: Services, pair: Pair, name: str) -> Happening:
    (received, sent), latest = pair, pair.entries[-1]
    game, kind = _game(services, latest.game), tr("A duel") if received and sent else tr("Challenge")
    waits_for, press = FINISHED, partial(open_pair, services, pair)
    if received and not received.score:
        waits_for, state = YOURS, tr("A challenge to answer")
    elif received and received.duel and not received.is_answered:
        waits_for, state = YOURS, tr("Send your result")
    elif not latest.score:
        waits_for, state = THEIRS, tr("Their turn") if name else tr("No answer yet")
    elif pair.outcome:
        state = _verdict(pair.outcome, name)
    else:
        state = f"{name if latest.sent else tr('You')}: {score_in_words(game, latest.score)}"
    return Happening(waits_for, latest.stamp, game.title(), kind, state, press)


def _game(services: Services, name: str) -> Game:
    return next(game for game in services.profile.games if game.name == name)


def _verdict(outcome: str, name: str) -> str:
    return {WON: tr("You won"), LOST: tr("{name} won", name=name), DRAWN: tr("A draw.")}[outcome]
