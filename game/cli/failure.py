"""The failure that a person can act on."""


class Failure(Exception):
    """A step failed. The message says what happened and what to do; it is shown without a traceback."""
