"""Names for stored entries, and the stamps that put them in the order of play."""

import re
from zlib import crc32

STAMP = re.compile(r"[0-9T:-]{0,19}(\+[0-9]{6})?")

_LONGEST_ROOT = 30  # An id has at most 40 letters.


def digest(content: object) -> str:
    return f"{crc32(ascii(content).encode()):08x}"


def root(match_id: str) -> str:
    """Version 1 told two endings of one match apart by "--" and eight digits after its id."""
    if match_id[-10:-8] == "--":
        return match_id[:-10]
    return match_id if len(match_id) <= _LONGEST_ROOT else digest(match_id)


def stamp_after(latest: str, time: str) -> str:
    """The time itself, unless the clock was set back or has not moved. Then it counts on from the latest."""
    if time > latest and STAMP.fullmatch(time):
        return time
    start, _, count = latest.partition("+")
    return f"{start}+{int(count or 0) + 1:06}"
