"""Takes in what the releases with format version 1 stored and exported."""

from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import Any

from game.core.jobs import Job, Meter, finish
from game.core.text.parsing import expect
from game.core.text.phrases import Refusal
from game.storage import document, identity
from game.storage.backup.copies import Copy
from game.storage.backup.merging import merging
from game.storage.collection import SET_ASIDE, Damaged, from_list
from game.storage.collections import ALL
from game.storage.collections.matches import PAST, TABLES, UNFINISHED, UNSEEN, UNSEEN_NAME
from game.storage.collections.puzzles import ATTEMPTS, SOLVED_PUZZLES
from game.storage.collections.reminders import REMINDERS
from game.storage.collections.results import RESULTS
from game.storage.collections.settings import SETTINGS
from game.storage.profile import Profile
from game.storage.save_format import FIELD
from game.storage.store import DAMAGED

_WHOLE_PARTS = ("settings", "lifetime", "daily", "challenges", "puzzles", "reminders")


def migrate(profile: Profile, leftovers: Mapping[str, str], unsaved: Mapping[str, str]) -> None:
    """The old keys go only once all of it is stored, so it can be cut off at any point and done again."""
    store, draft, copy = profile.store, profile.store.draft(), Copy(profile.games)
    finish(_reading_keys(copy, leftovers))
    finish(salvaging(copy, profile))
    finish(copy.reading_groups(unsaved))
    finish(copy.sifting(profile, UNFINISHED))  # Playing all past matches again would hold up the start.
    finish(merging(profile._replace(store=draft), copy, Meter()))
    store.adopt(
        draft.changed, lambda is_stored: store.storage.remove_leftovers(leftovers if is_stored else {})
    )
    if copy.damaged:
        store.warn(DAMAGED)


def salvaging(copy: Copy, profile: Profile) -> Job[None]:
    """Adds what can be read of the copy's set-aside texts. One bad entry used to cost a whole key."""
    for key, text in list(copy.values[SET_ASIDE.key].values()):
        found = Copy(profile.games)
        yield from found.reading_groups({key: text})
        yield from _reading_keys(found, {key: text})
        yield from found.sifting(profile, UNFINISHED, PAST)
        for each in (each for each in ALL if each.exported and each not in (SETTINGS, SET_ASIDE)):
            for name, value in found.values[each.key].items():
                copy.add(each, name, value)


def _reading_keys(copy: Copy, texts: Mapping[str, str]) -> Job[None]:
    parts: dict[str, Any] = {"unfinished": [], "past": [], "puzzles": {}}
    attempts, tables = {}, {}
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
            parts["past" if kind == "past" else "unfinished"].append(fields)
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
    parts["puzzles"]["attempts"] = attempts
    yield from reading_parts(copy, parts)
    yield from copy.reading(TABLES, tables.items())
    reminders = parts.get("reminders", {})
    if reminders.get("told_of_relays"):
        copy.add(REMINDERS, "told_of_relays", True)
    for match in copy.values[PAST.key].values():
        if match.note("id") == reminders.get("unseen_result"):
            copy.add(UNSEEN, UNSEEN_NAME, match)


def reading_parts(copy: Copy, parts: dict[str, Any]) -> Job[None]:
    """Its lists were in the order of play. With a stamp for each entry, they read as today's."""
    saves = [each[FIELD] for each in _list(parts, "past") if isinstance(_get(each, FIELD), dict)]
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
    attempts = copy.values[ATTEMPTS.key]
    for name in attempts.keys() & copy.values[SOLVED_PUZZLES.key].keys():
        attempts[name] = attempts[name]._replace(dealt=attempts[name].time)


def _only_among_the_latest(parts: dict[str, Any], lines: list[Any]) -> list[Any]:
    """The first release knew only `results`, and the second wrote the latest of `lifetime` there as well."""
    latest = [row if _is_row(row, 1) else [row] for row in _list(parts, "results")]
    summaries = {repr(at): each for at, each in enumerate(_list(parts.get("lifetime"), "summaries"))}
    known = {str(line[0]): summaries.get(repr(line[1])) for line in lines}
    return [[row[0], row[1:], ""] for row in latest if known.get(str(row[0])) != row[1:]]


def _parsing(text: str) -> Job[dict[str, Any] | None]:
    try:
        fields = yield from document.parsing(text)
        expect(isinstance(fields, dict), "version")
        document.check_version(fields, 1)
    except Refusal:
        return None
    return dict(fields)


def _stamps(times: Iterable[str]) -> list[str]:
    return list(accumulate(times, identity.stamp_after, initial=""))[1:]


def _get(fields: Any, name: str) -> Any:
    return fields.get(name) if isinstance(fields, dict) else None


def _list(fields: Any, name: str) -> list[Any]:
    return found if isinstance(found := _get(fields, name), list) else []


def _is_row(row: Any, least: int) -> bool:
    return isinstance(row, list) and len(row) >= least
