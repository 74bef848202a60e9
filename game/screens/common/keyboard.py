"""What a key means, and what it does on any screen."""

from game.core.text.parsing import normalize
from game.screens.common.context import Context
from game.ui.input.controls import ARROWS, Controls
from game.ui.input.second_press import Press
from game.ui.screen import Screen

_PRESSING = ("Enter", " ")
_REPEATING = (*ARROWS, "Backspace", "Tab")
_LEAVING_A_FIELD = ("Enter", "Escape", "Tab", "Shift+Tab", "ArrowUp", "ArrowDown")


def readings(key: str, place: str) -> tuple[str, ...]:
    """The likeliest first. `place` is the letter, digit or full stop that a US keyboard has there, if any."""
    if place.isdigit() and place != key:
        return place, key  # French and Czech keyboards give their digits only with Shift.
    return (place,) if place and not normalize(key).isascii() else (key,)


def is_for_field(controls: Controls, key: str) -> bool:
    if taken := controls.in_field and key not in _LEAVING_A_FIELD:
        controls.second_press.interrupt()
    return taken


def is_meant(controls: Controls, screen: Screen, key: str, held: bool, time: float | None) -> bool:
    """A key that is held down, or pressed again too soon, presses nothing."""
    if held:
        return key.removeprefix("Shift+") in _REPEATING
    pressed = controls.focus if key in _PRESSING else screen.shortcuts.get(key.lower())
    if not pressed or key == "Enter" and screen.takes_enter_at_once:
        controls.second_press.interrupt()
    source = "mark" if pressed in screen.cycling else "key"  # A shortcut just after a pencil mark is meant.
    return not pressed or controls.second_press.admits(Press(pressed, source, time))


def act(context: Context, screen: Screen, key: str) -> bool:
    """Returns whether the key was used."""
    controls, scene = context.controls, context.scene
    if key == "Escape" and controls.gestures.dragging:
        controls.gestures.cancel()
    elif name := screen.shortcuts.get(key.lower()):
        screen.presses[name]()
    elif key == "Enter" and controls.focus in screen.submits:
        screen.submits[controls.focus]()
    elif scene.key(key):
        pass
    elif key in _PRESSING:
        screen.presses.get(controls.focus, lambda: None)()
    elif key == "Escape":
        scene.back()
    elif key in ("m", "M"):
        context.toggle_sound()
    elif controls.navigate(key):
        scene.focused(controls.focus)
    else:
        return False
    return True
