"""The pegs-and-pins command: the game's own commands, and those that build and measure it."""

from collections.abc import Sequence

from game.cli import main as game_cli
from game.cli.main import Command

COMMANDS = {
    "serve": Command("packager.commands.serve", "build if needed, and play in the browser (the default)"),
    "build": Command(
        "packager.commands.build", "write the site, the itch.io zip, the single page and their source"
    ),
    "check-relays": Command("packager.commands.check_relays", "try whether relays would carry a match"),
    **game_cli.COMMANDS,
    "bench": Command(
        "packager.commands.bench", "measure the opponents, start-up and drawing against their baselines"
    ),
    "pictures": Command(
        "packager.commands.pictures", "make the README's pictures, the cover and the icons from the real game"
    ),
    "tables": Command("packager.commands.tables", "compute the opponents' strategy tables, and the puzzles"),
}


def main(argv: Sequence[str] | None = None) -> int:
    return game_cli.run(argv, COMMANDS, default="serve")
