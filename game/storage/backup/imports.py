"""Reads a file that a player brings: one match, everything, or what was set aside. Nothing changes yet."""

import re
from typing import BinaryIO, NamedTuple

from game.core.jobs import Job, Meter
from game.core.text.parsing import as_object, read_text
from game.play.saved import SavedMatch
from game.storage import document
from game.storage.backup import version_1
from game.storage.backup.copies import ProfileCopy
from game.storage.backup.exports import EVERYTHING
from game.storage.collections.matches import PAST, UNFINISHED
from game.storage.profile import Profile
from game.storage.store import VERSION

_AROUND_A_RECORD = 3  # Levels of brackets, in an export of everything.


class Backup(NamedTuple):
    copy: ProfileCopy
    profile: str  # Empty if the file does not say whose it is.


def read_file(file: BinaryIO) -> bytes:
    """One byte past the limit is enough to refuse a file of any size. A backup has no limit."""
    start = file.read(document.MOST_BYTES + 1)
    return start + file.read() if _begins_as_backup(start) else start


def reading(data: bytes, profile: Profile, meter: Meter) -> Job[SavedMatch | Backup]:
    text = document.decode(data, is_limited=not _begins_as_backup(data))
    fields = yield from document.parsing(text, _AROUND_A_RECORD)
    if not isinstance(fields, dict) or "moves" in fields or not fields.keys() & {EVERYTHING, "set_aside"}:
        yield from document.check_nesting(document.decode(data))
        return (yield from profile.reading(fields))
    version, copy = document.check_version(fields, VERSION), ProfileCopy(profile.games, meter)
    if EVERYTHING not in fields:
        yield from copy.reading_parts({"set_aside": as_object("set_aside", fields["set_aside"])})
        yield from version_1.salvaging(copy, profile)
    elif version == 1:
        yield from version_1.reading_parts(copy, as_object(EVERYTHING, fields[EVERYTHING]))
    else:
        yield from copy.reading_parts(as_object(EVERYTHING, fields[EVERYTHING]))
    yield from copy.checking_matches(profile, UNFINISHED)
    yield from copy.checking_matches(profile, PAST, in_outline=True)
    return Backup(copy, read_text(fields, "profile", "(?s).{0,100}"))


def _begins_as_backup(data: bytes) -> bool:
    return bool(re.search(b'"(everything|set_aside)"', data[:1000].replace(b"\0", b"")))
