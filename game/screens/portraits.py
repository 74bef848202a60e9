"""The faces of the four opponents."""

from game.ui.box import Box
from game.ui.looks import Sprite
from game.ui.motion import Motion
from game.ui.screen import Screen

CALM, THINKING, WINCING, BEAMING = "calm", "thinking", "wincing", "beaming"

_BEAKED = "master"


def draw(screen: Screen, name: str, box: Box, computer: str, mood: str = CALM) -> None:
    screen.draw(f"{name}:head", box.square(), Sprite(f"animal-{computer}"))
    _features(screen, name, box, computer, mood, None)


def draw_changing(
    screen: Screen, name: str, box: Box, computer: str, old: str, new: str, delay: float
) -> None:
    """The old mood stays for so long."""
    screen.draw(f"{name}:head", box.square(), Sprite(f"animal-{computer}"))
    _features(screen, f"{name}:leaving", box, computer, old, Motion(delay=delay, duration=80, leaves=True))
    _features(screen, name, box, computer, new, Motion(delay=delay, duration=80))


def _features(screen: Screen, name: str, box: Box, computer: str, mood: str, motion: Motion | None) -> None:
    for part in ("eyes",) if computer == _BEAKED else ("eyes", "mouth"):
        screen.draw(f"{name}:{part}-{mood}", box.square(), Sprite(f"{part}-{mood}"), motion)
