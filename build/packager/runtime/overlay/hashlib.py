"""The game needs one hash, and the original would bring in the code of thirteen more."""

from _sha2 import sha256  # noqa: F401
