"""The way back into a game: to a match or a puzzle that is unfinished, or a result that was never opened."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.game import Game
from game.core.text.translation import tr
from game.modes.registry import mode_of
from game.play.saved import SavedMatch
from game.screens.common.context import Context
from game.screens.common.dialog import Dialog
from game.screens.common.widgets import Button
from game.storage.collections.matches import TABLES, Turn
from game.ui.screen import Action

if TYPE_CHECKING:
    from game.screens.services import Services


def button(services: "Services", matches: list[SavedMatch]) -> Button:
    """For the matches of one game. It says what it opens, unless that is the plain match that Play began."""
    first = matches[0]
    game, mode, press = first.record.match.game, mode_of(first.kind), partial(_open, services, first)
    if len(matches) > 1:
        detail = tr("Choose from {count}", count=len(matches))
        return _to_one(game, detail, lambda: ask_which(services.context, _choices(services, matches)))
    if first.record.match.over:
        return with_detail(
            f"result-{game.name}", tr("Result"), tr("Last game of {game}", game=game.title()), press
        )
    if first.remote_outcome:
        return _to_one(game, turn_in_words(turn_at(services, game)), press)
    return _to_one(game, "" if mode.ordinary else mode.title(), press)


def turn_at(services: "Services", game: Game) -> Turn | None:
    """At that game's table on two devices."""
    table = services.profile.store.get(TABLES, game.name)
    return table.turn if table else None


def turn_in_words(turn: Turn | None) -> str:
    return {
        None: tr("Two devices"),
        Turn.YOURS: tr("Your turn"),
        Turn.THEIRS: tr("Their turn"),
        Turn.JOINING: tr("Not begun yet"),
        Turn.OVER: tr("See the result"),
        Turn.REMATCH: tr("Wants a rematch"),
        Turn.CALLED_OFF: tr("Called off"),
    }[turn]


def _to_one(game: Game, detail: str, press: Action) -> Button:
    button = with_detail(f"continue-{game.name}", tr("Continue {game}", game=game.title()), detail, press)
    return button._replace(icon="" if detail else "play")


def with_detail(name: str, text: str, detail: str, press: Action, style: str = "primary") -> Button:
    return Button(name, text, press, style, label=f"{text}: {detail}" if detail else text, detail=detail)


def ask_which(context: Context, choices: list[Button]) -> None:
    def choose(choice: Button) -> None:
        context.close()
        choice.press()

    buttons = [
        choice._replace(press=partial(choose, choice), style="wood" if at else "primary")
        for at, choice in enumerate(choices)
    ]
    context.open(Dialog(context, tr("Continue"), tr("Which one do you want to go back to?"), buttons))


def _choices(services: "Services", matches: list[SavedMatch]) -> list[Button]:
    buttons: list[Button] = []
    for saved in matches:
        mode, press = mode_of(saved.kind), partial(_open, services, saved)
        if saved.record.match.over:
            name = "remote-result" if saved.remote_outcome else "result"
            buttons.append(with_detail(name, tr("Result"), mode.title(), press))
        else:
            slot = services.profile.slot_of(saved)
            name = f"{slot}-{len(buttons)}" if any(each.name == slot for each in buttons) else slot
            buttons.append(with_detail(name, mode.title(), mode.detail(saved), press))
    return buttons


def _open(services: "Services", saved: SavedMatch) -> None:
    if saved.remote_outcome:
        services.resume_remote(saved.record.match.game)
    elif saved.record.match.over:
        services.show_result(saved)
    else:
        services.resume(saved.id)
