"""A failure of the build or of its tools."""

from game.cli.console import Failure


class BuildError(Failure):
    """Shown without a traceback, as any failure is."""
