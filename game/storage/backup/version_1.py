"""Takes in what the releases with format version 1 stored and exported."""

from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import TypeGuard

from game.core.jobs import Job, Meter, finish
from game.core.text.parsing import Fields, expect_object
from game.core.text.phrases import Refusal
from game.storage import document
from game.storage.backup.copies import ProfileCopy
from game.storage.backup.merging import merging
from game.storage.collection import SET_ASIDE, Damaged, from_list, stamp_after
from game.storage.collections import EXPORTED
from game.storage.collections.device import DEVICE_STATE
from game.storage.collections.matches import PAST, TABLES, UNFINISHED, UNSEEN, UNSEEN_NAME
from game.storage.collections.puzzles import ATTEMPTS, SOLVED_PUZZLES
from game.storage.collections.results import RESULTS
from game.storage.collections.settings import SETTINGS
from game.storage.profile import Profile
from game.storage.save_format import FIELD
from game.storage.store import DAMAGED

_WHOLE_PARTS = ("settings", "lifetime", "daily", "challenges", "puzzles", "reminders")


def migrate(profile: Profile, leftovers: Mapping[str, str], unsaved: Mapping[str, str]) -> None:
    """The old keys go only once all of it is stored, so it can be cut off at any point and done again."""
    store, draft, copy = profile.store, profile.store.draft(), ProfileCopy(profile.games)
    finish(_reading_keys(copy, leftovers))
    finish(salvaging(copy, profile))
    finish(copy.reading_groups(unsaved))
    finish(copy.checking_matches(profile, UNFINISHED))  # The past ones would hold up the start.
    finish(merging(profile._replace(store=draft), copy, Meter()))
    store.adopt(
        finish(draft.as_texts()),
        lambda is_stored: store.storage.remove_leftovers(leftovers if is_stored else {}),
    )
    if copy.damaged:
        store.warn(DAMAGED)


def salvaging(copy: ProfileCopy, profile: Profile) -> Job[None]:
    """Adds what can be read of the copy's set-aside texts. One bad entry used to cost a whole key."""
    for key, text in list(copy.of(SET_ASIDE).values()):
        found = ProfileCopy(profile.games)
        yield from found.reading_groups({key: text})
        yield from _reading_keys(found, {key: text})
        yield from found.checking_matches(profile, UNFINISHED)
        yield from found.checking_matches(profile, PAST)  # Its moves may be why it was set aside.
        for each in (each for each in EXPORTED if each not in (SETTINGS, SET_ASIDE)):
            for name, value in found.of(each).items():
                copy.add(each, name, value)


def _reading_keys(copy: ProfileCopy, texts: Mapping[str, str]) -> Job[None]:
    unfinished, past, attempts, tables = list[Fields](), list[Fields](), Fields(), Fields()
    parts: Fields = {"unfinished": unfinished, "past": past}
    for key, text in sorted(texts.items()):
        kind, _, name = key.partition(":")
        if kind == "set-aside":
            damaged = Damaged(name.partition(":")[2], text)
            copy.add(SET_ASIDE, damaged.name, damaged)
            continue
        fields = yield from _parsing(text)
        if fields is None:
            copy.set_aside(key, text)
        elif kind in ("match", "past"):
            (past if kind == "past" else unfinished).append(fields)
        elif kind == "remote":
            tables[name] = fields
        elif kind == "puzzle":
            attempts[name] = fields
        elif key == "results" and isinstance(fields.get(key), list):
            parts[key] = fields[key]
        elif key in _WHOLE_PARTS:
            parts[key] = {name: value for name, value in fields.items() if name != "version"}
        elif key != "mark":
            copy.set_aside(key, text)
    parts["puzzles"] = _object(parts, "puzzles") | {"attempts": attempts}
    yield from reading_parts(copy, parts)
    yield from copy.reading(TABLES, tables.items())
    reminders = _object(parts, "reminders")
    if reminders.get("told_of_relays"):
        copy.add(DEVICE_STATE, "told_of_relays", True)
    for match in copy.of(PAST).values():
        if match.id == reminders.get("unseen_result"):
            copy.add(UNSEEN, UNSEEN_NAME, match)


def reading_parts(copy: ProfileCopy, parts: Fields) -> Job[None]:
    """Its lists were in the order of play. With a stamp for each entry, they read as today's."""
    saves = [own for each in _list(parts, "past") if isinstance(own := _get(each, FIELD), dict)]
    times = [str(own.get("played") or own.get("date") or "") for own in saves]
    for own, time, stamp in zip(saves, times, _stamps(times), strict=True):
        own |= {"order": stamp} if stamp != time else {}
    yield
    sendings = [each for each in _list(parts.get("challenges"), "entries") if _is_row(each, 7)]
    for entry, stamp in zip(sendings, _stamps(str(each[4]) for each in sendings), strict=True):
        entry.append(stamp)
    lines = [each for each in _list(parts.get("lifetime"), "lines") if _is_row(each, 3)]
    more = _only_among_the_latest(parts, lines)
    yield
    played = {str(own.get("id")): time for own, time in zip(saves, times, strict=True)}
    times = [str(line[2] or played.get(str(line[0]), "")) for line in lines + more]
    for line, stamp in zip(lines + more, _stamps(times), strict=True):
        line[2] = stamp
    yield from copy.reading_parts(parts)
    yield from copy.reading(RESULTS, from_list(more))
    attempts = copy.of(ATTEMPTS)
    for name in attempts.keys() & copy.of(SOLVED_PUZZLES).keys():
        attempts[name] = attempts[name]._replace(started=attempts[name].time)


def _only_among_the_latest(parts: Fields, lines: list[list[object]]) -> list[list[object]]:
    """The first release knew only `results`, and the second wrote the latest of `lifetime` there as well."""
    latest = [row if _is_row(row, 1) else [row] for row in _list(parts, "results")]
    summaries = {repr(at): each for at, each in enumerate(_list(parts.get("lifetime"), "summaries"))}
    known = {str(line[0]): summaries.get(repr(line[1])) for line in lines}
    return [[row[0], row[1:], ""] for row in latest if known.get(str(row[0])) != row[1:]]


def _parsing(text: str) -> Job[Fields | None]:
    try:
        fields = expect_object((yield from document.parsing(text)), "version")
        document.check_version(fields, 1)
    except Refusal:
        return None
    return fields


def _stamps(times: Iterable[str]) -> list[str]:
    return list(accumulate(times, stamp_after, initial=""))[1:]


def _get(fields: object, name: str) -> object:
    return fields.get(name) if isinstance(fields, dict) else None


def _object(fields: Fields, name: str) -> Fields:
    return expect_object(fields.get(name, {}), name)


def _list(fields: object, name: str) -> list[object]:
    return found if isinstance(found := _get(fields, name), list) else []


def _is_row(row: object, least: int) -> TypeGuard[list[object]]:
    return isinstance(row, list) and len(row) >= least
