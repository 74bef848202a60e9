"""The title's way back into a game: to a match that is unfinished, or to a result that was never opened."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.words import tr
from game.modes.registry import mode_of
from game.play.saved import SavedMatch
from game.screens.dialog import Dialog
from game.screens.widgets import Button
from game.ui.screen import Action

if TYPE_CHECKING:
    from game.screens.services import Services


def button(services: "Services", matches: list[SavedMatch]) -> Button:
    """For the matches of one game. It says what it opens, unless that is the plain match that Play began."""
    first = matches[0]
    game, mode, press = first.record.match.game, mode_of(first.kind), partial(_open, services, first)
    name, text = f"continue-{game.name}", tr("Continue {game}", game=game.title())
    if len(matches) > 1:
        choose = partial(_ask_which, services, matches)
        return _with_detail(name, text, tr("Choose from {count}", count=len(matches)), choose)
    if first.record.match.over:
        return _with_detail(
            f"result-{game.name}", tr("Result"), tr("Last game of {game}", game=game.title()), press
        )
    return _with_detail(name, text, "" if mode.ordinary else mode.title(), press)


def _with_detail(name: str, text: str, detail: str, press: Action) -> Button:
    return Button(name, text, press, "primary", label=f"{text}: {detail}" if detail else text, detail=detail)


def _ask_which(services: "Services", matches: list[SavedMatch]) -> None:
    buttons: list[Button] = []
    for saved in matches:
        mode, press = mode_of(saved.kind), partial(_open, services, saved)
        if saved.record.match.over:
            choice = _with_detail(
                "remote-result" if saved.apart else "result", tr("Result"), mode.title(), press
            )
        else:
            slot = services.profile.slot_of(saved)
            name = f"{slot}-{len(buttons)}" if any(each.name == slot for each in buttons) else slot
            choice = _with_detail(name, mode.title(), mode.detail(saved), press)
        buttons.append(choice._replace(style="wood") if buttons else choice)
    services.context.open(
        Dialog(services.context, tr("Continue"), tr("Which one do you want to go back to?"), buttons)
    )


def _open(services: "Services", saved: SavedMatch) -> None:
    if saved.apart:
        services.resume_remote(saved.record.match.game)
    elif saved.record.match.over:
        services.show_result(saved)
    else:
        services.resume(saved.id)
