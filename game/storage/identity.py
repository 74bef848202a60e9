"""Tells matches apart. One start that was played out in several ways has one root, and an id for each way."""

from zlib import crc32

_WAY = "--"  # Stands between the root and the eight digits of a way.
_LONGEST_ROOT = 30  # An id has at most 40 letters.


def digest(content: object) -> str:
    return f"{crc32(ascii(content).encode()):08x}"


def root(identity: str) -> str:
    if identity[-10:-8] == _WAY:
        return identity[:-10]
    return identity if len(identity) <= _LONGEST_ROOT else digest(identity)


def of_other_way(identity: str, content: object) -> str:
    return f"{root(identity)}{_WAY}{digest(content)}"
