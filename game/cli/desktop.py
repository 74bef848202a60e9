"""Play in a window."""

import argparse
import os

from game.cli.console import Failure


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It has none."""


def run(args: argparse.Namespace) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    from game.host.desktop.host import DesktopHost
    from game.host.desktop.window import Window

    try:
        window = Window(DesktopHost())
    except pygame.error as error:
        raise Failure(f"Cannot open a window: {error}. `pegs-and-pins serve` plays in a browser.") from None
    window.run()
    pygame.quit()
    return 0
